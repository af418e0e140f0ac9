//! A text that should hold one board.

use super::drawing::{Doubt, Style};
use super::line::{Line, Written, is_padding};
use super::{LineError, Reader};
use crate::{Board, BoardError};

/// Why a text does not hold exactly one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It holds none.
    #[error("there is no board: give its 36 cells")]
    Missing,
    /// It holds this many.
    #[error("there are {0} boards: give only one")]
    Several(usize),
    /// One of its lines is at fault.
    #[error(transparent)]
    Line(#[from] LineError),
    /// The board is at fault, and no line need be named.
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// The one board in a text, in any form that a [`Reader`] takes.
///
/// As there is only one, its cells may also be wrapped anywhere, its words may have a line of their own, and it may be
/// drawn with the exit at the top of the third column. The words always speak of the board with its exit on the right.
///
/// # Errors
/// The text holds no board, more than one, or a bad one.
pub fn read_one(text: &str, doubt: Doubt) -> Result<Board, ReadError> {
    let style = Style {
        doubt,
        may_be_upright: true,
    };
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let as_a_whole = style.read(&unwrapped(&text));
    if let Ok(_) | Err(BoardError::TwoPrimaries(..)) = as_a_whole {
        return Ok(as_a_whole?);
    }
    let boards = by_lines(&text, style).map_err(|error| match as_a_whole {
        Err(fault @ BoardError::Special(_)) => ReadError::from(fault),
        _ => error.into(),
    })?;
    match boards[..] {
        [] => Err(ReadError::Missing),
        [board] => Ok(board),
        _ => Err(ReadError::Several(boards.len())),
    }
}

fn by_lines(text: &str, style: Style) -> Result<Vec<Board>, LineError> {
    let mut reader = Reader {
        style,
        ..Reader::default()
    };
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.lines()) {
        match Line::of(text) {
            Line::Words(words) => reader.common_words += &format!(" {words}"),
            line => lines.push((number, line)),
        }
    }
    for (number, line) in lines {
        reader.take(number, line);
    }
    reader.finish().collect()
}

/// All of a text but its comments and numbers, as one board.
fn unwrapped(text: &str) -> Written {
    let lines = text.lines().flat_map(|line| line.split('#').next());
    let text = lines.collect::<Vec<_>>().join(" ").replace(is_padding, " ");
    let (content, words) = crate::words::split(&text);
    let fields = content.split(' ');
    Written {
        cells: fields
            .filter(|field| field.parse::<i64>().is_err())
            .collect(),
        words: words.to_owned(),
        tags: Vec::new(),
    }
}
