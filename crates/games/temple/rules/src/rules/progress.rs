//! The stars won in Calm, which outlast a run.

use std::collections::BTreeMap;

use engine::{Options, Outcome, Progress};
use serde::{Deserialize, Serialize};

use super::mode::Route;
use super::options::{CALM, MODE, NUMBER};
use super::state::Temple;
use crate::content::{Ruleset, Shelf};

/// The best that has been done on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Cleared,
    /// At par, without the oracle.
    Star,
}

/// What a player keeps: a mark for each board of Calm, by length and number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars {
    marks: BTreeMap<u32, BTreeMap<u32, Mark>>,
}

impl Stars {
    pub fn mark(&self, length: u32, number: u32) -> Option<Mark> {
        self.marks.get(&length)?.get(&number).copied()
    }

    pub fn at_length(&self, length: u32) -> usize {
        let marks = self
            .marks
            .get(&length)
            .into_iter()
            .flat_map(BTreeMap::values);
        marks.filter(|&&mark| mark == Mark::Star).count()
    }

    pub fn total(&self) -> usize {
        self.marks
            .keys()
            .map(|&length| self.at_length(length))
            .sum()
    }

    /// The first board not yet cleared, or else the first without a star.
    pub fn next_on(&self, shelf: Shelf) -> u32 {
        let least_marked = (1..=shelf.boards).min_by_key(|&number| self.mark(shelf.length, number));
        least_marked.unwrap_or(1)
    }
}

impl Progress<Temple> for Stars {
    const VERSION: u32 = 1;

    fn begin(&self, ruleset: &'static Ruleset, options: &mut Options) {
        let wants_next =
            options.get(MODE).eq_ignore_ascii_case(CALM) && options.get(NUMBER).is_empty();
        if wants_next && let Ok(shelf) = Shelf::from_options(ruleset, options) {
            options.set(NUMBER, &self.next_on(shelf).to_string());
        }
    }

    fn absorb(&mut self, other: &Self, _ruleset: &'static Ruleset) {
        for (length, theirs) in &other.marks {
            let marks = self.marks.entry(*length).or_default();
            for (number, mark) in theirs {
                let kept = marks.entry(*number).or_insert(*mark);
                *kept = *mark.max(kept);
            }
        }
    }

    fn settle(&mut self, game: &Temple, _outcome: &Outcome) {
        self.keep_earnings(game);
    }

    fn keep_earnings(&mut self, game: &Temple) -> bool {
        let Route::Calm(walk) = &game.route else {
            return false;
        };
        let mut has_grown = false;
        for (cleared, clear) in (0..).zip(&game.ledger.clears) {
            let earned = if clear.perfect {
                Mark::Star
            } else {
                Mark::Cleared
            };
            let marks = self.marks.entry(walk.shelf.length).or_default();
            let number = walk.number(cleared);
            if marks.get(&number).is_none_or(|kept| *kept < earned) {
                marks.insert(number, earned);
                has_grown = true;
            }
        }
        has_grown
    }
}
