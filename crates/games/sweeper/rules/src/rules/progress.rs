//! What a player keeps between runs.

use std::collections::BTreeSet;

use engine::{Options, Outcome, Progress};
use serde::{Deserialize, Serialize};

use super::options::{HALL, LESSON, NUMBER, PUZZLE};
use super::stamps::Stamp;
use super::state::Sweeper;
use crate::content::Ruleset;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Passport {
    /// A first game has ended, so the teaching board is not needed.
    pub taught: bool,
    pub stamps: BTreeSet<Stamp>,
    /// The numbers of the puzzles that have been solved without a hint.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub stars: BTreeSet<u32>,
}

impl Passport {
    /// The first puzzle without a star, or else the first of all.
    pub fn next_puzzle(&self, ruleset: &Ruleset) -> u32 {
        let puzzles = ruleset.delve.iter().flat_map(|tables| &tables.puzzles);
        let mut numbers = puzzles.map(|puzzle| puzzle.number);
        let unstarred = numbers.find(|number| !self.stars.contains(number));
        unstarred.unwrap_or(1)
    }
}

impl Progress<Sweeper> for Passport {
    const VERSION: u32 = 1;

    fn begin(&self, ruleset: &Ruleset, options: &mut Options) {
        let is_puzzle = options.get(HALL).eq_ignore_ascii_case(PUZZLE);
        if is_puzzle && options.get(NUMBER).is_empty() {
            options.set(NUMBER, &self.next_puzzle(ruleset).to_string());
        } else if !is_puzzle && !self.taught {
            options.set(LESSON, "on");
        }
    }

    fn absorb(&mut self, other: &Self, _ruleset: &'static Ruleset) {
        self.taught |= other.taught;
        self.stamps.extend(&other.stamps);
        self.stars.extend(&other.stars);
    }

    fn settle(&mut self, game: &Sweeper, _outcome: &Outcome) {
        self.taught |= game.attempt.is_none();
        self.stars.extend(game.star());
        self.stamps.extend(game.stamps());
    }
}
