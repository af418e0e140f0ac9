//! The library that an edition deals from, and its shelves.

use std::sync::OnceLock;

use rush::{Filter, Library};

/// All the boards of one length, or those of the path, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub length: u32,
    pub boards: u32,
}

impl Shelf {
    /// The `length` of the path, under which its stars are kept. No board is so short.
    pub const PATH: u32 = 0;

    pub fn is_path(self) -> bool {
        self.length == Self::PATH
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

/// Nothing is opened or counted until a board is wanted: the codex and the start screen need none.
pub(super) struct Boards {
    open: fn() -> &'static Library<'static>,
    path: Shelf,
    shelves: OnceLock<Vec<Shelf>>,
}

impl Boards {
    pub fn new(open: fn() -> &'static Library<'static>, on_path: u32) -> Self {
        Self {
            open,
            path: Shelf {
                length: Shelf::PATH,
                boards: on_path,
            },
            shelves: OnceLock::new(),
        }
    }

    pub fn library(&self) -> &'static Library<'static> {
        (self.open)()
    }

    pub fn shelves(&self) -> &[Shelf] {
        self.shelves
            .get_or_init(|| shelves_of(self.path, self.library()))
    }
}

fn shelves_of(path: Shelf, library: &Library<'_>) -> Vec<Shelf> {
    let last = library.get(library.len().saturating_sub(1));
    let longest = last.map_or(0, |puzzle| puzzle.moves);
    let shelf = |length| Shelf {
        length,
        boards: library.count(&Filter::new().moves(length..=length)),
    };
    let shelves = [path].into_iter().chain((2..=longest).map(shelf));
    shelves.filter(|shelf| shelf.boards > 0).collect()
}
