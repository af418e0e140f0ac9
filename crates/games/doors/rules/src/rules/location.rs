//! Where in its world a run has come to.

use engine::content::Handle;

use super::room::Foe;
use crate::content::{Depth, Item, Monster, Rank, Stat, Stats, World, percent_of};

#[derive(Clone, Copy, Debug)]
pub struct Location {
    pub world: Handle<World>,
    pub depth: u32,
    /// From 1; it is 0 at the camp before a depth's first room.
    pub step: u32,
    /// Rooms in a depth.
    pub steps: u32,
    /// What difficulty makes of monsters' health and attack, in percent.
    pub menace: i32,
    /// What bosses have of that, in percent.
    pub boss_menace: i32,
}

impl Location {
    /// Counts rooms from 1 through all depths.
    pub fn number(&self) -> u32 {
        (self.depth - 1) * self.steps + self.step
    }

    pub fn boss_step(&self) -> u32 {
        self.steps - 1
    }

    pub fn level(&self) -> &'static Depth {
        &self.world.get().depths[self.depth as usize - 1]
    }

    pub fn yardstick(&self) -> &'static Stats {
        &self.level().yardstick
    }

    /// A monster as it is met here. All but bosses grow through the depth.
    pub fn rouse(&self, monster: Handle<Monster>, prize: Handle<Item>) -> Foe {
        let (first, last) = self.level().menace;
        let grown = match monster.rank {
            Rank::Boss => self.boss_menace,
            _ => {
                first
                    + (last - first) * (self.step.cast_signed() - 1)
                        / self.boss_step().cast_signed()
            }
        };
        let mut stats = monster.stats;
        for stat in [Stat::Health, Stat::Attack] {
            stats[stat] = percent_of(stats[stat], percent_of(grown, self.menace)).max(1);
        }
        Foe {
            monster,
            stats,
            prize,
            risk: 0,
            pays: 0,
            omen: None,
        }
    }
}
