//! A position, and the moves that change it.

mod edit;
mod special;

use std::ops::RangeInclusive;

use crate::kind::{Direction, Kind};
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
    /// The move that undoes this one, unless its piece is ice or a ratchet.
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
    /// A piece, a wall or the edge is in the way, or a ratchet is pushed the wrong way.
    #[error("the way is blocked")]
    Blocked,
}

/// A valid position: walls, the primary piece and other pieces, none overlapping, and perhaps plates under them.
///
/// It is parsed from, and displayed in, Fogleman's notation, followed by its [words](Self::words) if it is not plain;
/// `{:#}` displays six lines. Pieces are in the order of their letters, and keep their indexes as they move.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    walls: u64,
    occupied: u64,
    /// Bit 0 for `A`, bit 1 for `B`, and so on. The nth set bit names the nth piece.
    letters: u32,
    count: u8,
    pieces: [Piece; MAX_PIECES],
    kinds: [Kind; MAX_PIECES],
    plates: u64,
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

    /// The index of the piece with a letter.
    pub fn piece_labelled(&self, label: char) -> Option<u8> {
        (0..self.count).find(|&piece| self.label(piece) == Some(label))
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

    /// Whether the primary piece touches the right edge, and each plate lies under another piece.
    pub fn is_solved(&self) -> bool {
        self.steps_to_exit() == 0 && self.are_plates_pressed()
    }

    /// The primary piece's slide to the exit, if it can make it and that solves the board.
    pub fn exit_move(&self) -> Option<Move> {
        let steps = self.steps_to_exit();
        let solves = steps > 0 && self.reach(0).contains(&steps) && self.are_plates_pressed();
        solves.then_some(Move { piece: 0, steps })
    }

    /// The steps that a piece can slide now. It includes 0, and is `0..=0` for a piece that is stuck or absent. Ice
    /// stops only at its ends.
    pub fn reach(&self, piece: u8) -> RangeInclusive<i8> {
        let (back, forth) = self.room(piece);
        match self.kind(piece) {
            Kind::Plain | Kind::Ice => back..=forth,
            Kind::Ratchet(Direction::Forwards) => 0..=forth,
            Kind::Ratchet(Direction::Backwards) => back..=0,
            Kind::Yoke(partner) => {
                let (its_back, its_forth) = self.room(partner);
                back.max(its_back)..=forth.min(its_forth)
            }
        }
    }

    /// Every legal move, in ascending order. A yoke's are listed under the first of its pieces.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let board = *self;
        (0..board.count).flat_map(move |piece| {
            let (reach, kind) = (board.reach(piece), board.kind(piece));
            let ends = [*reach.start(), *reach.end()];
            let is_listed = move |steps: &i8| match kind {
                Kind::Ice => ends.contains(steps),
                Kind::Yoke(partner) => piece < partner,
                Kind::Plain | Kind::Ratchet(_) => true,
            };
            let listed = reach.filter(|&steps| steps != 0).filter(is_listed);
            listed.map(move |steps| Move { piece, steps })
        })
    }

    /// A move as it would really go: ice goes on to the end of its reach.
    ///
    /// # Errors
    /// The move is illegal.
    pub fn outcome(&self, slide: Move) -> Result<Move, IllegalMove> {
        let reach = self.reach(slide.piece);
        let steps = match (slide.steps, self.kind(slide.piece)) {
            _ if slide.piece >= self.count => return Err(IllegalMove::NoSuchPiece),
            (0, _) => return Err(IllegalMove::NoDistance),
            (steps, _) if !reach.contains(&steps) => return Err(IllegalMove::Blocked),
            (..0, Kind::Ice) => *reach.start(),
            (1.., Kind::Ice) => *reach.end(),
            (steps, _) => steps,
        };
        Ok(Move { steps, ..slide })
    }

    /// Makes a move, with its [outcome](Self::outcome). Either piece of a yoke takes the other along.
    ///
    /// # Errors
    /// An illegal move is refused, and the board stays as it was.
    pub fn apply(&mut self, slide: Move) -> Result<(), IllegalMove> {
        let Move { piece, steps } = self.outcome(slide)?;
        self.shift(piece, steps);
        if let Kind::Yoke(partner) = self.kind(piece) {
            self.shift(partner, steps);
        }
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

    /// Builds a board from pieces known to fit, the primary piece first, and letters them in that order.
    pub(crate) fn assemble(walls: u64, pieces: impl IntoIterator<Item = Piece>) -> Self {
        let mut board = Self {
            walls,
            occupied: walls,
            letters: 0,
            count: 0,
            pieces: [NO_PIECE; MAX_PIECES],
            kinds: [Kind::Plain; MAX_PIECES],
            plates: 0,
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

    /// This board, with its pieces at other offsets.
    pub(crate) fn with_offsets(&self, offsets: impl Iterator<Item = u8>) -> Self {
        let mut board = *self;
        board.occupied = self.walls;
        for (piece, offset) in board.pieces.iter_mut().zip(offsets) {
            piece.offset = offset;
            board.occupied |= piece.mask();
        }
        board
    }

    pub(crate) fn wall_mask(&self) -> u64 {
        self.walls
    }

    pub(crate) fn occupied_mask(&self) -> u64 {
        self.occupied
    }

    /// The cells under the pieces that lie along `axis`.
    pub(crate) fn axis_mask(&self, axis: Axis) -> u64 {
        let cells = |piece: &Piece| piece.mask() * u64::from(piece.axis == axis);
        self.pieces()
            .iter()
            .fold(0, |mask, piece| mask | cells(piece))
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

    /// The steps backwards and forwards for which a piece has room, whatever its kind.
    fn room(&self, piece: u8) -> (i8, i8) {
        let Some(piece) = self.pieces().get(usize::from(piece)) else {
            return (0, 0);
        };
        let (least, greatest) = piece.span(self.occupied);
        (
            least as i8 - piece.offset as i8,
            (greatest - piece.offset) as i8,
        )
    }

    fn shift(&mut self, piece: u8, steps: i8) {
        let piece = &mut self.pieces[usize::from(piece)];
        self.occupied ^= piece.mask();
        piece.offset = piece.offset.wrapping_add_signed(steps);
        self.occupied |= piece.mask();
    }

    fn steps_to_exit(&self) -> i8 {
        (SIZE - self.pieces[0].length - self.pieces[0].offset) as i8
    }
}
