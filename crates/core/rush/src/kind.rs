//! The ways in which a puzzle can depart from plain Rush Hour.

use std::fmt;
use std::str::FromStr;

/// One way along a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Right or down, written `+`.
    Forwards,
    /// Left or up, written `-`.
    Backwards,
}

impl Direction {
    /// The sign of the steps of such a move.
    pub const fn sign(self) -> i8 {
        match self {
            Self::Forwards => 1,
            Self::Backwards => -1,
        }
    }
}

/// How a piece slides. The primary piece is always plain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    /// Any distance, either way.
    #[default]
    Plain,
    /// Always as far as it can.
    Ice,
    /// Only this way.
    Ratchet(Direction),
    /// Together with the piece that has this index, which lies the same way in another lane.
    Yoke(u8),
}

impl Kind {
    /// The rule that it brings to a board, unless it is plain.
    pub const fn special(self) -> Option<Special> {
        match self {
            Self::Plain => None,
            Self::Ice => Some(Special::Ice),
            Self::Ratchet(_) => Some(Special::Ratchet),
            Self::Yoke(_) => Some(Special::Yoke),
        }
    }
}

/// A rule that plain boards lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Special {
    /// See [`Kind::Ice`].
    Ice,
    /// See [`Kind::Ratchet`].
    Ratchet,
    /// See [`Kind::Yoke`].
    Yoke,
    /// A cell that must lie under a piece other than the primary one before the board is solved.
    Plate,
}

impl Special {
    /// All of them, in the order in which they are written.
    pub const ALL: [Self; 4] = [Self::Ice, Self::Ratchet, Self::Yoke, Self::Plate];

    /// Its word in a puzzle line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Ratchet => "ratchet",
            Self::Yoke => "yoke",
            Self::Plate => "plate",
        }
    }

    const fn example(self) -> &'static str {
        match self {
            Self::Ice => "ice=BC",
            Self::Ratchet => "ratchet=D+,E-",
            Self::Yoke => "yoke=FG",
            Self::Plate => "plate=14,20",
        }
    }
}

impl fmt::Display for Special {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Special {
    type Err = SpecialError;

    fn from_str(text: &str) -> Result<Self, SpecialError> {
        let is_named = |special: &Self| text.trim().eq_ignore_ascii_case(special.name());
        let found = Self::ALL.into_iter().find(is_named);
        found.ok_or_else(|| SpecialError::UnknownWord(Excerpt::of(text)))
    }
}

/// Why a board cannot have some special piece or plate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpecialError {
    /// This is not the name of a [`Special`].
    #[error("unknown word `{0}`: a board may be followed by ice=, ratchet=, yoke= and plate=")]
    UnknownWord(Excerpt),
    /// The word has no value.
    #[error("{0} is given nothing: write it as in {example}", example = .0.example())]
    NoValue(Special),
    /// The word has this value, which makes no sense for it.
    #[error("{0} cannot be `{1}`: write it as in {example}", example = .0.example())]
    BadValue(Special, Excerpt),
    /// No piece has this letter.
    #[error("there is no stone {0} on the board")]
    NoSuchPiece(char),
    /// This letter is the primary piece's.
    #[error("stone {0} is the primary piece, which is always plain")]
    Primary(char),
    /// The piece with this letter is named twice.
    #[error("stone {0} is already listed under {1}: a stone has one kind at most")]
    SecondKind(char, Special),
    /// The ratchet with this letter has no sign.
    #[error("ratchet {0} has no direction: write {0}+ for right or down, or {0}- for left or up")]
    NoDirection(char),
    /// The piece with this letter is yoked to nothing, or to itself.
    #[error("stone {0} has no partner: a yoke joins two stones, as in yoke=FG")]
    NoPartner(char),
    /// One of these pieces is horizontal, and the other vertical.
    #[error("stones {0} and {1} cannot be yoked: they do not lie the same way")]
    YokeAcross(char, char),
    /// These pieces share a row or a column.
    #[error("stones {0} and {1} cannot be yoked: they are in the same lane")]
    YokeInLane(char, char),
    /// No cell has this number.
    #[error("plate {0} is off the board: cells are counted from 0 to 35")]
    PlateOffBoard(u32),
    /// This cell is a wall.
    #[error("plate {0} is under a wall, where no stone can reach it")]
    PlateUnderWall(u8),
    /// This cell is named twice.
    #[error("plate {0} is listed twice")]
    SecondPlate(u8),
}

/// The start of some text, short enough for an error to be `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Excerpt([Option<char>; 12]);

impl Excerpt {
    pub(crate) fn of(text: &str) -> Self {
        let mut symbols = text.chars();
        let mut kept: [_; 12] = std::array::from_fn(|_| symbols.next());
        if let ([.., last], Some(_)) = (&mut kept, symbols.next()) {
            *last = Some('…');
        }
        Self(kept)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = self.0.iter().flatten();
        symbols.try_for_each(|symbol| write!(formatter, "{}", symbol.escape_debug()))
    }
}
