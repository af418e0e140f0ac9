//! Calm: the library's boards by length and number, and the path.

use engine::{BadOptions, Options, Seed};
use rush::Filter;

use super::deal::Deal;
use super::options::{DEFAULT_LENGTH, LENGTH, NUMBER, PATH};
use crate::content::{Ruleset, Shelf};

/// A prime above any shelf's size. Neighbours in the library look alike, so numbers stride through it.
const STRIDE: u64 = 1_000_003;

impl Shelf {
    /// The shelf that the `length` option names.
    pub fn from_options(ruleset: &Ruleset, options: &Options) -> Result<Self, BadOptions> {
        let given = match options.get(LENGTH) {
            "" if ruleset.path.is_empty() => DEFAULT_LENGTH,
            "" => PATH,
            given => given,
        };
        let is_named = |shelf: &&Self| match shelf.is_path() {
            true => given.eq_ignore_ascii_case(PATH),
            false => given.parse() == Ok(shelf.length),
        };
        let shelves = ruleset.shelves();
        shelves.iter().find(is_named).copied().ok_or_else(|| {
            let lengths: Vec<String> = shelves.iter().map(|shelf| shelf.option()).collect();
            BadOptions::unknown(LENGTH, given, lengths.iter().map(String::as_str))
        })
    }

    /// The value of the `length` option that names it.
    pub fn option(self) -> String {
        match self.is_path() {
            true => PATH.to_owned(),
            false => self.length.to_string(),
        }
    }

    fn bad_number(self) -> BadOptions {
        let Self { length, boards } = self;
        let cause = match self.is_path() {
            true => format!("the boards of the path are numbered 1 to {boards}"),
            false => format!("boards of length {length} are numbered 1 to {boards}"),
        };
        BadOptions::Value { key: NUMBER, cause }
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
            "" if shelf.is_path() => 1,
            "" => 1 + seed.stream("calm", 0).below(shelf.boards),
            given => given
                .parse()
                .ok()
                .filter(|number| (1..=shelf.boards).contains(number))
                .ok_or_else(|| shelf.bad_number())?,
        };
        Ok(Self { shelf, first })
    }

    /// A shelf goes round, but the path has an end.
    pub fn chambers(&self) -> u32 {
        let usual = self.shelf.walk_length();
        match self.shelf.is_path() {
            true => usual.min(self.shelf.boards + 1 - self.first),
            false => usual,
        }
    }

    /// The number of the board that follows `cleared` others.
    pub fn number(&self, cleared: u32) -> u32 {
        (self.first - 1 + cleared) % self.shelf.boards + 1
    }

    pub fn deal(&self, ruleset: &Ruleset, cleared: u32) -> Deal {
        if self.shelf.is_path() {
            let written = ruleset.path_boards().nth(self.number(cleared) as usize - 1);
            return Deal::fixed(written.expect("the path has so many boards"));
        }
        let Shelf { length, boards } = self.shelf;
        let index = u64::from(self.number(cleared)) * STRIDE % u64::from(boards);
        let puzzle = ruleset
            .library()
            .nth(&Filter::new().moves(length..=length), index as u32);
        Deal::plain(puzzle.expect("the shelf has so many boards").board, length)
    }
}
