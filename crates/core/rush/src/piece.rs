//! Pieces, and the bitboards that describe where they lie.

use crate::{CELLS, EXIT_ROW, SIZE};

/// Every cell of the board.
pub(crate) const ALL_CELLS: u64 = (1 << CELLS) - 1;
const TOP_ROW: u64 = (1 << SIZE) - 1;
const LEFT_COLUMN: u64 = ALL_CELLS / TOP_ROW;

/// The direction in which a piece lies and slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Axis {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
}

impl Axis {
    /// The difference between the numbers of neighbouring cells.
    pub(crate) const fn stride(self) -> u8 {
        match self {
            Self::Horizontal => 1,
            Self::Vertical => SIZE,
        }
    }

    /// The cells of one row or column.
    pub(crate) const fn lane_mask(self, lane: u8) -> u64 {
        match self {
            Self::Horizontal => TOP_ROW << (lane * SIZE),
            Self::Vertical => LEFT_COLUMN << lane,
        }
    }
}

/// A block that slides along one row or column, its *lane*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    /// The way it lies.
    pub axis: Axis,
    /// Its row if it is horizontal, else its column.
    pub lane: u8,
    /// How far along the lane its left or top cell is.
    pub offset: u8,
    /// The number of cells it covers: 2 or 3.
    pub length: u8,
}

impl Piece {
    /// The piece whose left or top cell is at `row` and `column`.
    pub const fn new(row: u8, column: u8, length: u8, axis: Axis) -> Self {
        let (lane, offset) = match axis {
            Axis::Horizontal => (row, column),
            Axis::Vertical => (column, row),
        };
        Self {
            axis,
            lane,
            offset,
            length,
        }
    }

    /// The row of its left or top cell.
    pub const fn row(self) -> u8 {
        match self.axis {
            Axis::Horizontal => self.lane,
            Axis::Vertical => self.offset,
        }
    }

    /// The column of its left or top cell.
    pub const fn column(self) -> u8 {
        match self.axis {
            Axis::Horizontal => self.offset,
            Axis::Vertical => self.lane,
        }
    }

    /// The numbers of the cells that it covers.
    pub fn cells(self) -> impl Iterator<Item = u8> {
        (0..self.length).map(move |index| self.first_cell() + index * self.axis.stride())
    }

    pub(crate) const fn first_cell(self) -> u8 {
        self.row() * SIZE + self.column()
    }

    #[inline]
    pub(crate) const fn mask(self) -> u64 {
        let stride = self.axis.stride();
        let shape = self.axis.lane_mask(0) & ((1 << (self.length * stride)) - 1);
        shape << (self.offset * stride + self.lane * (SIZE + 1 - stride))
    }

    pub(crate) const fn at(self, offset: u8) -> Self {
        Self { offset, ..self }
    }

    pub(crate) const fn is_on_board(self) -> bool {
        self.offset + self.length <= SIZE
    }

    pub(crate) fn lies_along_exit_row(self) -> bool {
        self.axis == Axis::Horizontal && self.lane == EXIT_ROW
    }

    /// The least and greatest offsets to which it can slide without touching `obstacles`.
    pub(crate) fn span(self, obstacles: u64) -> (u8, u8) {
        let obstacles = obstacles & !self.mask();
        let is_free = |offset| self.at(offset).mask() & obstacles == 0;
        let (mut least, mut greatest) = (self.offset, self.offset);
        while least > 0 && is_free(least - 1) {
            least -= 1;
        }
        while greatest + self.length < SIZE && is_free(greatest + 1) {
            greatest += 1;
        }
        (least, greatest)
    }
}

/// The positions of the set bits, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
