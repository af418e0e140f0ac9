//! What a player keeps between runs.

use std::collections::BTreeSet;

use engine::{Options, Outcome, Progress};
use serde::{Deserialize, Serialize};

use super::stamps::Stamp;
use super::state::{LESSON_KEY, Sweeper};
use crate::content::Ruleset;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Passport {
    /// A first game has ended, so the teaching board is not needed.
    pub taught: bool,
    pub stamps: BTreeSet<Stamp>,
}

impl Progress<Sweeper> for Passport {
    const VERSION: u32 = 1;

    fn begin(&self, _ruleset: &Ruleset, options: &mut Options) {
        if !self.taught {
            options.set(LESSON_KEY, "on");
        }
    }

    fn settle(&mut self, game: &Sweeper, _outcome: &Outcome) {
        self.taught = true;
        self.stamps.extend(game.stamps());
    }
}
