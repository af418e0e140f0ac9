//! The library that an edition deals from, and its shelves.

use std::sync::OnceLock;

use rush::{Filter, Library};

/// All the boards of one length, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub length: u32,
    pub boards: u32,
}

impl Shelf {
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

/// Nothing is opened or counted until a board is wanted: the codex and the start screen need none.
pub(super) struct Boards {
    open: fn() -> &'static Library<'static>,
    shelves: OnceLock<Vec<Shelf>>,
}

impl Boards {
    pub fn new(open: fn() -> &'static Library<'static>) -> Self {
        let shelves = OnceLock::new();
        Self { open, shelves }
    }

    pub fn library(&self) -> &'static Library<'static> {
        (self.open)()
    }

    pub fn shelves(&self) -> &[Shelf] {
        self.shelves.get_or_init(|| shelves_of(self.library()))
    }
}

fn shelves_of(library: &Library<'_>) -> Vec<Shelf> {
    let last = library.get(library.len().saturating_sub(1));
    let longest = last.map_or(0, |puzzle| puzzle.moves);
    let shelf = |length| Shelf {
        length,
        boards: library.count(&Filter::new().moves(length..=length)),
    };
    let shelves = (2..=longest).map(shelf);
    shelves.filter(|shelf| shelf.boards > 0).collect()
}
