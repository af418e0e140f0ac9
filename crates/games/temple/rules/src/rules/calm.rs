//! Calm: the library's boards by length and number, and the stars won on them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use engine::{BadOptions, Options, Outcome, Progress, Seed};
use rush::{Filter, Library};
use serde::{Deserialize, Serialize};

use crate::Temple;
use crate::deal::Deal;
use crate::mode::Route;

pub(crate) const DEFAULT_LENGTH: &str = "6";
/// A prime above any shelf's size. Neighbours in the library look alike, so numbers stride through it.
const STRIDE: u64 = 1_000_003;

/// All the boards of one length, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub length: u32,
    pub boards: u32,
}

impl Shelf {
    /// Shortest first.
    pub fn all() -> &'static [Self] {
        static SHELVES: LazyLock<Vec<Shelf>> = LazyLock::new(|| {
            let library = Library::embedded();
            let longest = library
                .get(library.len().saturating_sub(1))
                .map_or(0, |puzzle| puzzle.moves);
            let shelf = |length| Shelf {
                length,
                boards: library.count(&Filter::new().moves(length..=length)),
            };
            (2..=longest)
                .map(shelf)
                .filter(|shelf| shelf.boards > 0)
                .collect()
        });
        &SHELVES
    }

    /// The shelf that the `length` option names.
    pub fn from_options(options: &Options) -> Result<Self, BadOptions> {
        let given = Some(options.get("length"))
            .filter(|text| !text.is_empty())
            .unwrap_or(DEFAULT_LENGTH);
        let found = Self::all()
            .iter()
            .find(|shelf| given.parse() == Ok(shelf.length));
        found.copied().ok_or_else(|| {
            let lengths: Vec<String> = Self::all()
                .iter()
                .map(|shelf| shelf.length.to_string())
                .collect();
            BadOptions::unknown("length", given, lengths.iter().map(String::as_str))
        })
    }

    /// How many boards one run takes in: a few minutes' worth.
    pub fn walk_length(self) -> u32 {
        let wanted = match self.length {
            ..=8 => 5,
            9..=16 => 3,
            _ => 1,
        };
        self.boards.min(wanted)
    }
}

/// A run through a few boards of one shelf.
#[derive(Clone)]
pub(crate) struct Walk {
    pub shelf: Shelf,
    first: u32,
}

impl Walk {
    pub fn from_options(seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let shelf = Shelf::from_options(options)?;
        let first = match options.get("number") {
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
                    BadOptions::Value {
                        key: "number",
                        cause,
                    }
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

    pub fn deal(&self, cleared: u32) -> Deal {
        let Shelf { length, boards } = self.shelf;
        let index = u64::from(self.number(cleared)) * STRIDE % u64::from(boards);
        let puzzle = Library::embedded().nth(&Filter::new().moves(length..=length), index as u32);
        Deal::plain(puzzle.expect("the shelf has so many boards").board, length)
    }
}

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

    fn begin(&self, options: &mut Options) {
        let wants_next =
            options.get("mode").eq_ignore_ascii_case("calm") && options.get("number").is_empty();
        if wants_next && let Ok(shelf) = Shelf::from_options(options) {
            options.set("number", &self.next_on(shelf).to_string());
        }
    }

    fn settle(&mut self, game: &Temple, _outcome: &Outcome) {
        let Route::Calm(walk) = &game.route else {
            return;
        };
        for (cleared, clear) in (0..).zip(&game.ledger.clears) {
            let earned = if clear.perfect {
                Mark::Star
            } else {
                Mark::Cleared
            };
            let kept = self
                .marks
                .entry(walk.shelf.length)
                .or_default()
                .entry(walk.number(cleared))
                .or_insert(earned);
            *kept = earned.max(*kept);
        }
    }
}
