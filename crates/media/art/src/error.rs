//! What can be wrong with a sprite file.

use crate::MAX_SIDE;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArtError {
    /// `file` counts from 1, in the order given to the sheet.
    #[error("sprite file {file}: {cause}")]
    Syntax { file: usize, cause: String },
    #[error("sprite {id}: {fault}")]
    Sprite { id: String, fault: Fault },
}

/// Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the id is used twice")]
    Duplicate,
    #[error("give either `grid` or `from`")]
    NoSingleSource,
    #[error("the grid is empty")]
    Empty,
    #[error("the grid is over {MAX_SIDE} pixels on a side")]
    TooLarge,
    #[error("row {row} is {found} wide, but the first is {expected}")]
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error("row {row}, column {column}: {letter:?} is not in the palette")]
    UnknownLetter {
        row: usize,
        column: usize,
        letter: char,
    },
    #[error("{0:?} is not a pair of palette letters")]
    BadPair(String),
    #[error("{0:?} is not three rows of `#`, `.` and `?` round an `o`")]
    BadPattern(String),
    #[error("there is no sprite {0}")]
    UnknownSprite(String),
    #[error("it is made from itself")]
    Cycle,
    #[error("{0} is not the size of the sprite")]
    SizeMismatch(String),
    #[error("it must be {0} by {1} pixels, as the sprite that it replaces is")]
    Resized(usize, usize),
    #[error("in the idle frame, {0}")]
    InIdle(Box<Fault>),
}
