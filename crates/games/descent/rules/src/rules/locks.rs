//! A journey under locks, or a challenge.

use engine::content::Handle;

use super::node::Trial;
use super::state::Descent;
use crate::content::{Decree, GUARDIAN, Twist};

impl Descent {
    pub(super) fn decreed(&self, sort: fn(u8) -> Decree) -> u8 {
        Decree::total(&self.decrees, sort)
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
