//! A delve under locks, or a challenge.

use engine::{Difficulty, Seed};

use super::{Delve, route};
use crate::content::{Decree, DelveTables, Door};
use crate::rules::deduce::Depth;
use crate::rules::proof::Terms;

impl Delve {
    pub(in crate::rules) fn under(tables: &'static DelveTables, decrees: Vec<Decree>) -> Self {
        let mut delve = Self::new(tables);
        for decree in &decrees {
            if let Decree::Tool(tool) = decree {
                delve.carry(*tool);
            }
        }
        Self { decrees, ..delve }
    }

    pub(crate) fn obeys(&self, decree: Decree) -> bool {
        self.decrees.contains(&decree)
    }

    /// Those that lead to a hall, counted from 0.
    pub(in crate::rules) fn doors(&self, seed: Seed, hall: usize) -> Vec<Door> {
        let mut doors = route::doors(self.tables, seed).swap_remove(hall);
        for door in &mut doors {
            for decree in &self.decrees {
                match *decree {
                    Decree::Twist(twist) => door.twists.push(twist),
                    Decree::Lean => door.is_lean = true,
                    Decree::Gilded => door.gilded = hall > 0,
                    _ => {}
                }
            }
        }
        doors
    }

    pub(super) fn terms(&self, door: &Door, difficulty: Difficulty) -> Terms {
        let mut terms = route::terms(self.tables, door, difficulty);
        if self.obeys(Decree::Overlaps) {
            terms.depth = Depth::Overlaps;
        }
        terms
    }

    pub(super) fn tools_offered(&self) -> u8 {
        let decreed = self.decrees.iter().rev().find_map(|decree| match *decree {
            Decree::ToolsOffered(count) => Some(count),
            _ => None,
        });
        decreed.unwrap_or(self.tables.tuning.tools_offered)
    }
}
