//! A position, and the moves that change it.

use std::ops::RangeInclusive;

use crate::piece::{Axis, Piece, bits};
use crate::{CELLS, SIZE};

pub(crate) const MAX_PIECES: usize = CELLS as usize / 2;

/// Fills the unused end of a board's pieces, so that equal boards compare equal.
const NO_PIECE: Piece = Piece::new(0, 0, 0, Axis::Horizontal);

/// One piece slid along its axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    /// An index into [`Board::pieces`]; 0 is the primary piece.
    pub piece: u8,
    /// Cells to the right or down; negative for left or up.
    pub steps: i8,
}

impl Move {
    /// The move that undoes this one.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self {
            piece: self.piece,
            steps: self.steps.saturating_neg(),
        }
    }
}

/// Why [`Board::apply`] refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The index is past the board's last piece.
    #[error("there is no such piece")]
    NoSuchPiece,
    /// The move has no steps.
    #[error("a move slides a piece by at least one cell")]
    NoDistance,
    /// A piece, a wall or the edge is in the way.
    #[error("the way is blocked")]
    Blocked,
}

/// A valid position: walls, the primary piece and other pieces, none overlapping.
///
/// It is parsed from, and displayed in, Fogleman's notation; `{:#}` displays six lines. Pieces are in the order of
/// their letters, and keep their indexes as they move.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    walls: u64,
    occupied: u64,
    /// Bit 0 for `A`, bit 1 for `B`, and so on. The nth set bit names the nth piece.
    letters: u32,
    count: u8,
    pieces: [Piece; MAX_PIECES],
}

impl Board {
    /// The pieces; the first is the primary piece.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces[..usize::from(self.count)]
    }

    /// The letter of a piece, if there is such a piece.
    pub fn label(&self, piece: u8) -> Option<char> {
        let letter = bits(self.letters.into()).nth(piece.into())?;
        Some(char::from(b'A' + letter))
    }

    /// The row and column of each wall.
    pub fn walls(&self) -> impl Iterator<Item = (u8, u8)> + use<> {
        bits(self.walls).map(|cell| (cell / SIZE, cell % SIZE))
    }

    /// The number of walls.
    pub fn wall_count(&self) -> u8 {
        self.walls.count_ones() as u8
    }

    /// The number of pieces, the primary piece included.
    pub fn block_count(&self) -> u8 {
        self.count
    }

    /// The number of cells under pieces and walls.
    pub fn filled_cells(&self) -> u8 {
        self.occupied.count_ones() as u8
    }

    /// The index of the piece that covers a cell.
    pub fn piece_at(&self, row: u8, column: u8) -> Option<u8> {
        if row >= SIZE || column >= SIZE {
            return None;
        }
        let cell = 1 << (row * SIZE + column);
        (0..self.count).find(|&index| self.pieces[usize::from(index)].mask() & cell != 0)
    }

    /// Whether the primary piece touches the right edge.
    pub fn is_solved(&self) -> bool {
        self.steps_to_exit() == 0
    }

    /// The move that solves the board, if the primary piece is short of the exit and its way is clear.
    pub fn exit_move(&self) -> Option<Move> {
        let steps = self.steps_to_exit();
        (steps > 0 && self.reach(0).contains(&steps)).then_some(Move { piece: 0, steps })
    }

    /// The steps that a piece can slide now. It includes 0, and is `0..=0` for a piece that is stuck or absent.
    pub fn reach(&self, piece: u8) -> RangeInclusive<i8> {
        let Some(piece) = self.pieces().get(usize::from(piece)) else {
            return 0..=0;
        };
        let (least, greatest) = piece.span(self.occupied);
        least as i8 - piece.offset as i8..=(greatest - piece.offset) as i8
    }

    /// Every legal move, in ascending order.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let board = *self;
        (0..board.count)
            .flat_map(move |piece| board.reach(piece).map(move |steps| Move { piece, steps }))
            .filter(|slide| slide.steps != 0)
    }

    /// Makes a move.
    ///
    /// # Errors
    /// An illegal move is refused, and the board stays as it was.
    pub fn apply(&mut self, slide: Move) -> Result<(), IllegalMove> {
        let index = usize::from(slide.piece);
        let piece = *self.pieces().get(index).ok_or(IllegalMove::NoSuchPiece)?;
        if slide.steps == 0 {
            return Err(IllegalMove::NoDistance);
        }
        if !self.reach(slide.piece).contains(&slide.steps) {
            return Err(IllegalMove::Blocked);
        }
        self.pieces[index] = piece.at(piece.offset.wrapping_add_signed(slide.steps));
        self.occupied ^= piece.mask() ^ self.pieces[index].mask();
        Ok(())
    }

    /// A move in Fogleman's notation, such as `B-2`.
    pub fn describe(&self, slide: Move) -> String {
        format!(
            "{}{:+}",
            self.label(slide.piece).unwrap_or('?'),
            slide.steps
        )
    }

    /// The same position, with the pieces after `A` lettered in reading order.
    #[must_use]
    pub fn relabelled(&self) -> Self {
        let mut board = *self;
        board.pieces[1..usize::from(self.count)].sort_unstable_by_key(|piece| piece.first_cell());
        board.letters = (1 << self.count) - 1;
        board
    }

    /// Builds a board from pieces known to fit, the primary piece first, and letters them in that order.
    pub(crate) fn assemble(walls: u64, pieces: impl IntoIterator<Item = Piece>) -> Self {
        let mut board = Self {
            walls,
            occupied: walls,
            letters: 0,
            count: 0,
            pieces: [NO_PIECE; MAX_PIECES],
        };
        for piece in pieces {
            board.push(piece);
        }
        board
    }

    pub(crate) fn push(&mut self, piece: Piece) {
        debug_assert!(piece.is_on_board() && piece.mask() & self.occupied == 0);
        self.pieces[usize::from(self.count)] = piece;
        self.occupied |= piece.mask();
        self.count += 1;
        self.letters = (1 << self.count) - 1;
    }

    pub(crate) fn with_letters(self, letters: u32) -> Self {
        debug_assert_eq!(letters.count_ones(), self.count.into());
        Self { letters, ..self }
    }

    /// This board's walls and letters, with its pieces at other offsets.
    pub(crate) fn with_offsets(&self, offsets: impl Iterator<Item = u8>) -> Self {
        let pieces = self
            .pieces()
            .iter()
            .zip(offsets)
            .map(|(piece, offset)| piece.at(offset));
        Self::assemble(self.walls, pieces).with_letters(self.letters)
    }

    pub(crate) fn wall_mask(&self) -> u64 {
        self.walls
    }

    pub(crate) fn occupied_mask(&self) -> u64 {
        self.occupied
    }

    /// The cells under the pieces that lie along `axis`.
    pub(crate) fn axis_mask(&self, axis: Axis) -> u64 {
        let along = self.pieces().iter().filter(|piece| piece.axis == axis);
        along.fold(0, |mask, piece| mask | piece.mask())
    }

    /// The cells between the primary piece and the exit.
    pub(crate) fn way_out(&self) -> u64 {
        ((1 << self.steps_to_exit()) - 1) << (self.pieces[0].first_cell() + self.pieces[0].length)
    }

    /// Fogleman's order on the positions of one cluster, which settles ties for the hardest.
    pub(crate) fn rank(&self) -> (u64, u64) {
        (
            self.axis_mask(Axis::Horizontal),
            self.axis_mask(Axis::Vertical),
        )
    }

    fn steps_to_exit(&self) -> i8 {
        (SIZE - self.pieces[0].length - self.pieces[0].offset) as i8
    }
}
