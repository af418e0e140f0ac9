//! A journey under locks, or a challenge.

use engine::Seed;
use engine::content::Handle;

use super::map::Map;
use super::node::{Trial, Venue};
use super::state::Descent;
use crate::content::{Decree, GUARDIAN, Ruleset, Twist};

impl Descent {
    pub(super) fn decreed(&self, sort: fn(u8) -> Decree) -> u8 {
        decreed(&self.decrees, sort)
    }

    /// Those that a lock adds to a guardian's own.
    pub(super) fn locked_twists(&self, trial: Trial) -> impl Iterator<Item = Handle<Twist>> {
        self.decrees.iter().filter_map(move |decree| match *decree {
            Decree::Guardians(twist) if trial.danger == GUARDIAN => Some(twist),
            _ => None,
        })
    }

    /// The pressure that the Warden has learned to add to a stage.
    pub(super) fn learned_pressure(&self, trial: Trial) -> i32 {
        let played = self.ledger.played.iter();
        let before = played.filter(|kind| **kind == trial.kind).count();
        i32::from(self.decreed(Decree::Learns)) * before as i32
    }
}

pub(super) fn map_under(ruleset: &Ruleset, seed: Seed, decrees: &[Decree]) -> Map {
    let mut map = Map::new(ruleset, seed, decreed(decrees, Decree::Writ));
    if decrees.contains(&Decree::NoFavours) {
        for node in map.rows.iter_mut().flat_map(|row| &mut row.nodes) {
            if let Venue::Stage(trial) = &mut node.venue {
                trial.twist = trial.twist.filter(|twist| twist.danger > 1);
            }
        }
    }
    map
}

/// The sum of the numbers of one sort of decree.
fn decreed(decrees: &[Decree], sort: fn(u8) -> Decree) -> u8 {
    let numbers = decrees.iter().filter_map(|decree| match *decree {
        Decree::Writ(number) | Decree::CursedWares(number) | Decree::Learns(number) => {
            (sort(number) == *decree).then_some(number)
        }
        _ => None,
    });
    numbers.sum()
}
