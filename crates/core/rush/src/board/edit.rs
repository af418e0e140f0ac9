//! Changing a board other than by moves. Letters, plates and the other pieces' kinds stay as they were.

use super::Board;
use crate::SIZE;
use crate::kind::Kind;
use crate::piece::{Axis, Piece, bits};

impl Board {
    /// The board without a piece, whose partner becomes plain; `None` for the primary piece or an absent one.
    pub fn lifted(&self, piece: u8) -> Option<Self> {
        let letter = bits(self.letters.into()).nth(piece.into())?;
        let others: Vec<u8> = (0..self.count).filter(|&index| index != piece).collect();
        let letters = self.letters ^ 1 << letter;
        (piece != 0).then(|| self.with_only(&others).with_letters(letters))
    }

    /// The board with `by` in place of a piece; `None` for the primary piece, or if `by` does not fit. It keeps the
    /// piece's kind, but a yoke that can no longer hold comes apart.
    pub fn replaced(&self, piece: u8, by: Piece) -> Option<Self> {
        let old = self.pieces().get(usize::from(piece))?;
        let others = self.occupied ^ old.mask();
        let is_sound = matches!(by.length, 2 | 3) && by.lane < SIZE && by.offset < SIZE;
        if piece == 0 || !is_sound || !by.is_on_board() || by.mask() & others != 0 {
            return None;
        }
        let mut board = *self;
        board.pieces[usize::from(piece)] = by;
        board.occupied = others | by.mask();
        let as_it_was = board.with_kind(piece, self.kind(piece));
        Some(as_it_was.unwrap_or_else(|_| board.with_plain(piece)))
    }

    /// The board after each quarter turn of a piece that keeps one of its cells and fits, as by [`Self::replaced`].
    /// They are in ascending order of its new lane, and then of its offset.
    pub fn turns(&self, piece: u8) -> Vec<Self> {
        let Some(&old) = self.pieces().get(usize::from(piece)) else {
            return Vec::new();
        };
        let axis = match old.axis {
            Axis::Horizontal => Axis::Vertical,
            Axis::Vertical => Axis::Horizontal,
        };
        let mut boards = Vec::new();
        for lane in old.offset..old.offset + old.length {
            for offset in old.lane.saturating_sub(old.length - 1)..=old.lane {
                let turned = Piece {
                    axis,
                    lane,
                    offset,
                    ..old
                };
                boards.extend(self.replaced(piece, turned));
            }
        }
        boards
    }

    /// The board without a wall, if there is one there.
    pub fn without_wall(&self, row: u8, column: u8) -> Option<Self> {
        let is_wall = self.walls().any(|wall| wall == (row, column));
        is_wall.then(|| self.with_walls(self.walls ^ 1 << (row * SIZE + column)))
    }

    /// The same position, with the pieces after `A` lettered in reading order.
    #[must_use]
    pub fn relabelled(&self) -> Self {
        let mut order: Vec<u8> = (0..self.count).collect();
        order[1..].sort_unstable_by_key(|&index| self.pieces[usize::from(index)].first_cell());
        self.with_only(&order)
    }

    /// The board with other walls, which must be clear of its pieces. Plates under them go.
    pub(crate) fn with_walls(&self, walls: u64) -> Self {
        Self {
            walls,
            plates: self.plates & !walls,
            occupied: self.occupied & !self.walls | walls,
            ..*self
        }
    }

    /// The board with just the pieces that have these indexes, lettered in this order.
    fn with_only(&self, order: &[u8]) -> Self {
        let pieces = order.iter().map(|&old| self.pieces[usize::from(old)]);
        let mut board = Self::assemble(self.walls, pieces);
        board.plates = self.plates;
        for (kind, &old) in board.kinds.iter_mut().zip(order) {
            *kind = match self.kind(old) {
                Kind::Yoke(partner) => match order.iter().position(|&index| index == partner) {
                    Some(new) => Kind::Yoke(new as u8),
                    None => Kind::Plain,
                },
                other => other,
            };
        }
        board
    }
}
