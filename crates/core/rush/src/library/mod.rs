//! The library of boards, read in place from its packed form.

mod codec;
mod filter;
mod format;
mod index;

use std::ops::Range;
use std::sync::LazyLock;

pub use filter::Filter;
pub use format::LibraryError;

use crate::{Board, Pattern, Solver};
use format::Shelf;
use index::Index;

static EMBEDDED: LazyLock<Library<'static>> = LazyLock::new(|| {
    Library::from_bytes(include_bytes!("../../data/library.bin"))
        .expect("the embedded library is well formed")
});

static SPECIAL: LazyLock<Library<'static>> = LazyLock::new(|| {
    Library::from_bytes(include_bytes!("../../data/special.bin"))
        .expect("the special library is well formed")
});

/// A solvable board, with what is known about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The starting position.
    pub board: Board,
    /// The length of a shortest solution, the primary piece's slide to the exit included.
    pub moves: u32,
    /// Its tags.
    pub pattern: Pattern,
}

impl Puzzle {
    /// Solves and tags any board; `None` if it is unsolvable.
    pub fn analyse(solver: &mut Solver, board: &Board) -> Option<Self> {
        let solution = solver.solve(board)?;
        Some(Self {
            board: *board,
            moves: solution.len() as u32,
            pattern: Pattern::find(solver, board, &solution),
        })
    }
}

/// Puzzles in a fixed order, shortest first. Only the index is unpacked; a board is decoded when it is asked for.
pub struct Library<'a> {
    /// Runs of puzzles that no filter tells apart.
    shelves: Vec<Shelf>,
    index: Index,
    codes: &'a [u8],
}

impl Library<'static> {
    /// The library that ships with this crate. Each of its boards is the hardest of its cluster, and minimal.
    pub fn embedded() -> &'static Self {
        &EMBEDDED
    }

    /// The special boards that ship with this crate. Each is the hardest of its cluster, and its
    /// [special rules matter](Solver::specials_matter).
    pub fn special() -> &'static Self {
        &SPECIAL
    }
}

impl<'a> Library<'a> {
    /// Opens a packed library.
    ///
    /// # Errors
    /// The bytes are not a library, or are damaged.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, LibraryError> {
        let (shelves, codes) = format::read(bytes)?;
        Ok(Self {
            index: Index::of(&shelves),
            shelves,
            codes,
        })
    }

    /// Packs puzzles for [`Self::from_bytes`]. Their pieces are lettered afresh, in reading order.
    ///
    /// # Errors
    /// A puzzle is of a kind that the format does not hold.
    pub fn pack(puzzles: &[Puzzle]) -> Result<Vec<u8>, LibraryError> {
        format::write(puzzles)
    }

    /// The number of puzzles.
    pub fn len(&self) -> u32 {
        self.shelves
            .last()
            .map_or(0, |shelf| shelf.first_id + shelf.count)
    }

    /// Whether there are no puzzles.
    pub fn is_empty(&self) -> bool {
        self.shelves.is_empty()
    }

    /// The puzzle at place `id` in the library's order.
    pub fn get(&self, id: u32) -> Option<Puzzle> {
        let shelf = self.shelves.get(
            self.shelves
                .partition_point(|shelf| shelf.first_id + shelf.count <= id),
        )?;
        Some(shelf.puzzle(self.codes, id - shelf.first_id))
    }

    /// The number of puzzles that match.
    pub fn count(&self, filter: &Filter) -> u32 {
        self.index
            .matches(self.right_lengths(filter), *filter)
            .sum()
    }

    /// The match at `index`, counted from 0 in the library's order.
    pub fn nth(&self, filter: &Filter, index: u32) -> Option<Puzzle> {
        self.choose(filter, |_| Some(index))
    }

    /// The match that a random number selects, each being equally likely; `None` if nothing matches.
    pub fn pick(&self, filter: &Filter, random: u64) -> Option<Puzzle> {
        self.choose(filter, |matches| {
            Some(random.checked_rem(matches.into())? as u32)
        })
    }

    /// Every match, in the library's order.
    pub fn matching(&self, filter: &Filter) -> impl Iterator<Item = Puzzle> + use<'_, 'a> {
        let range = self.right_lengths(filter);
        let stocked = self.shelves[range.clone()]
            .iter()
            .zip(self.index.matches(range, *filter));
        stocked.flat_map(move |(shelf, count)| {
            (0..count).map(move |index| shelf.puzzle(self.codes, index))
        })
    }

    fn choose(&self, filter: &Filter, which: impl FnOnce(u32) -> Option<u32>) -> Option<Puzzle> {
        let (shelf, index) = self
            .index
            .locate(self.right_lengths(filter), *filter, which)?;
        Some(self.shelves[shelf].puzzle(self.codes, index))
    }

    /// The shelves whose puzzles need a number of moves that `filter` accepts.
    fn right_lengths(&self, filter: &Filter) -> Range<usize> {
        let start = self
            .shelves
            .partition_point(|shelf| u32::from(shelf.label.moves) < filter.fewest_moves);
        let end = self
            .shelves
            .partition_point(|shelf| u32::from(shelf.label.moves) <= filter.most_moves);
        start..end.max(start)
    }
}
