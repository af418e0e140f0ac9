//! A board's special pieces and plates.

use super::{Board, MAX_PIECES};
use crate::CELLS;
use crate::kind::{Direction, Kind, Special, SpecialError};
use crate::piece::bits;

impl Board {
    /// How a piece slides; plain if there is no such piece.
    pub fn kind(&self, piece: u8) -> Kind {
        let kind = self.kinds.get(usize::from(piece));
        kind.copied().unwrap_or_default()
    }

    /// The cells that are plates, in ascending order.
    pub fn plates(&self) -> impl Iterator<Item = u8> + use<> {
        bits(self.plates)
    }

    /// Whether a cell lies under a piece other than the primary one.
    pub fn is_pressed(&self, cell: u8) -> bool {
        cell < CELLS && self.pressed_mask() >> cell & 1 == 1
    }

    /// Whether a cell has neither a piece nor a wall on it.
    pub fn is_uncovered(&self, cell: u8) -> bool {
        cell < CELLS && self.occupied >> cell & 1 == 0
    }

    /// Whether a special rule is in play.
    pub fn has(&self, special: Special) -> bool {
        match special {
            Special::Plate => self.plates != 0,
            _ => (self.kinds.iter()).any(|kind| kind.special() == Some(special)),
        }
    }

    /// The special rules in play.
    pub fn specials(&self) -> impl Iterator<Item = Special> + use<> {
        let board = *self;
        (Special::ALL.into_iter()).filter(move |&special| board.has(special))
    }

    /// Whether it has no special piece and no plate.
    pub fn is_plain(&self) -> bool {
        self.plates == 0 && self.kinds == [Kind::Plain; MAX_PIECES]
    }

    /// The same position under the plain rules.
    #[must_use]
    pub fn plain(&self) -> Self {
        Self {
            plates: 0,
            kinds: [Kind::Plain; MAX_PIECES],
            ..*self
        }
    }

    /// The same position without one special rule.
    #[must_use]
    pub fn without(&self, special: Special) -> Self {
        let mut board = *self;
        if special == Special::Plate {
            board.plates = 0;
        }
        for kind in &mut board.kinds {
            if kind.special() == Some(special) {
                *kind = Kind::Plain;
            }
        }
        board
    }

    /// The board with a piece of another kind. A yoke is put on both its pieces, and former partners become plain.
    ///
    /// # Errors
    /// A piece is absent or is the primary one, or the two cannot be yoked.
    pub fn with_kind(&self, piece: u8, kind: Kind) -> Result<Self, SpecialError> {
        self.check_kind(piece, kind, |piece| self.label(piece).unwrap_or('?'))?;
        let mut board = self.with_plain(piece);
        if let Kind::Yoke(partner) = kind {
            board = board.with_plain(partner);
            board.kinds[usize::from(partner)] = Kind::Yoke(piece);
        }
        board.kinds[usize::from(piece)] = kind;
        Ok(board)
    }

    /// The board with a plate on a cell.
    ///
    /// # Errors
    /// The cell is off the board, a wall, or a plate already.
    pub fn with_plate(&self, cell: u8) -> Result<Self, SpecialError> {
        if cell >= CELLS {
            Err(SpecialError::PlateOffBoard(cell.into()))
        } else if self.walls >> cell & 1 == 1 {
            Err(SpecialError::PlateUnderWall(cell))
        } else if self.plates >> cell & 1 == 1 {
            Err(SpecialError::SecondPlate(cell))
        } else {
            let plates = self.plates | 1 << cell;
            Ok(Self { plates, ..*self })
        }
    }

    /// The board without the plate on a cell, if it has one.
    #[must_use]
    pub fn without_plate(&self, cell: u8) -> Self {
        let plates = self.plates & !1_u64.unbounded_shl(cell.into());
        Self { plates, ..*self }
    }

    /// Whether a piece may have a kind. An error calls pieces by `name`.
    pub(crate) fn check_kind(
        &self,
        piece: u8,
        kind: Kind,
        name: impl Fn(u8) -> char,
    ) -> Result<(), SpecialError> {
        let find = |index: u8| match self.pieces().get(usize::from(index)) {
            None => Err(SpecialError::NoSuchPiece(name(index))),
            Some(_) if index == 0 && kind != Kind::Plain => Err(SpecialError::Primary(name(index))),
            Some(&found) => Ok(found),
        };
        let one = find(piece)?;
        let Kind::Yoke(partner) = kind else {
            return Ok(());
        };
        let other = find(partner)?;
        if partner == piece {
            Err(SpecialError::NoPartner(name(piece)))
        } else if one.axis != other.axis {
            Err(SpecialError::YokeAcross(name(piece), name(partner)))
        } else if one.lane == other.lane {
            Err(SpecialError::YokeInLane(name(piece), name(partner)))
        } else {
            Ok(())
        }
    }

    /// The board with one of its pieces made plain, and so its partner too.
    pub(crate) fn with_plain(&self, piece: u8) -> Self {
        let mut board = *self;
        if let Kind::Yoke(partner) = self.kind(piece) {
            board.kinds[usize::from(partner)] = Kind::Plain;
        }
        board.kinds[usize::from(piece)] = Kind::Plain;
        board
    }

    /// Every way to add one piece, yoke or plate of `special`. The order is part of the library's format.
    pub(crate) fn additions(&self, special: Special) -> Vec<Self> {
        let is_plain = |&piece: &u8| self.kind(piece) == Kind::Plain;
        let kinds_for = |piece: u8| match special {
            Special::Ice => vec![Kind::Ice],
            Special::Ratchet => vec![
                Kind::Ratchet(Direction::Forwards),
                Kind::Ratchet(Direction::Backwards),
            ],
            Special::Yoke => (1..piece).filter(is_plain).map(Kind::Yoke).collect(),
            Special::Plate => Vec::new(),
        };
        let mut boards = Vec::new();
        for piece in (1..self.count).filter(is_plain) {
            let kinds = kinds_for(piece).into_iter();
            boards.extend(kinds.flat_map(|kind| self.with_kind(piece, kind)));
        }
        if special == Special::Plate {
            boards.extend((0..CELLS).flat_map(|cell| self.with_plate(cell)));
        }
        boards
    }

    /// Whether `whole`, which has the same pieces, has all of this board's special pieces and plates.
    pub(crate) fn is_part_of(&self, whole: &Self) -> bool {
        let mut kinds = self.kinds.iter().zip(&whole.kinds);
        self.plates & !whole.plates == 0
            && kinds.all(|(ours, theirs)| *ours == Kind::Plain || ours == theirs)
    }

    pub(super) fn are_plates_pressed(&self) -> bool {
        self.plates & !self.pressed_mask() == 0
    }

    fn pressed_mask(&self) -> u64 {
        self.occupied & !self.walls & !self.pieces[0].mask()
    }
}
