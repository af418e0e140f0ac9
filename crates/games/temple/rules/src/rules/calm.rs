//! Calm: the library's boards by length and number.

use engine::{BadOptions, Options, Seed};
use rush::Filter;

use super::deal::Deal;
use super::options::{DEFAULT_LENGTH, LENGTH, NUMBER};
use crate::content::{Ruleset, Shelf};

/// A prime above any shelf's size. Neighbours in the library look alike, so numbers stride through it.
const STRIDE: u64 = 1_000_003;

impl Shelf {
    /// The shelf that the `length` option names.
    pub fn from_options(ruleset: &Ruleset, options: &Options) -> Result<Self, BadOptions> {
        let given = match options.get(LENGTH) {
            "" => DEFAULT_LENGTH,
            given => given,
        };
        let shelves = ruleset.shelves();
        let found = shelves
            .iter()
            .find(|shelf| given.parse() == Ok(shelf.length));
        found.copied().ok_or_else(|| {
            let lengths: Vec<String> = shelves
                .iter()
                .map(|shelf| shelf.length.to_string())
                .collect();
            BadOptions::unknown(LENGTH, given, lengths.iter().map(String::as_str))
        })
    }
}

/// A run through a few boards of one shelf.
#[derive(Clone)]
pub(crate) struct Walk {
    pub shelf: Shelf,
    first: u32,
}

impl Walk {
    pub fn from_options(
        ruleset: &Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Self, BadOptions> {
        let shelf = Shelf::from_options(ruleset, options)?;
        let first = match options.get(NUMBER) {
            "" => 1 + seed.stream("calm", 0).below(shelf.boards),
            given => given
                .parse()
                .ok()
                .filter(|number| (1..=shelf.boards).contains(number))
                .ok_or_else(|| {
                    let cause = format!(
                        "boards of length {} are numbered 1 to {}",
                        shelf.length, shelf.boards
                    );
                    BadOptions::Value { key: NUMBER, cause }
                })?,
        };
        Ok(Self { shelf, first })
    }

    pub fn chambers(&self) -> u32 {
        self.shelf.walk_length()
    }

    /// The number of the board that follows `cleared` others.
    pub fn number(&self, cleared: u32) -> u32 {
        (self.first - 1 + cleared) % self.shelf.boards + 1
    }

    pub fn deal(&self, ruleset: &Ruleset, cleared: u32) -> Deal {
        let Shelf { length, boards } = self.shelf;
        let index = u64::from(self.number(cleared)) * STRIDE % u64::from(boards);
        let puzzle = ruleset
            .library()
            .nth(&Filter::new().moves(length..=length), index as u32);
        Deal::plain(puzzle.expect("the shelf has so many boards").board, length)
    }
}
