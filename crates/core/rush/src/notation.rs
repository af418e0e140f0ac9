//! Fogleman's notation: 36 characters, row by row.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::piece::{Axis, Piece, bits};
use crate::{Board, CELLS, SIZE, SpecialError, words};

const EMPTY: char = 'o';
const WALL: char = 'x';
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(crate) type Cells = [char; CELLS as usize];

/// Why some text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It has this many cells.
    #[error("wrong length: a board has 36 cells, not {0}")]
    WrongLength(usize),
    /// It has this character.
    #[error(
        "unknown character {0:?}: use a letter for a piece, o or . for an empty cell and x for a wall"
    )]
    UnknownCharacter(char),
    /// The piece with this letter covers a single cell.
    #[error("piece {0} has only one cell: a piece has 2 or 3")]
    OneCellPiece(char),
    /// The piece with this letter is straight, but covers more than three cells.
    #[error("piece {0} is too long: a piece has 2 or 3 cells")]
    LongPiece(char),
    /// The piece with this letter turns a corner.
    #[error("piece {0} is bent: a piece lies in one row or one column")]
    BentPiece(char),
    /// The cells with this letter do not all touch.
    #[error("piece {0} is split: its cells do not all touch")]
    SplitPiece(char),
    /// There is no `A`.
    #[error("the primary piece A is missing")]
    MissingPrimary,
    /// `A` is upright, too long or on another row.
    #[error("the primary piece A must be 2 cells long and lie along the third row")]
    MisplacedPrimary,
    /// The pieces with these letters could each be the primary one.
    #[error(
        "either {0} or {1} could be the primary piece: call the one that must get out A, and the other neither X nor R"
    )]
    TwoPrimaries(char, char),
    /// The words after the cells are at fault.
    #[error(transparent)]
    Special(#[from] SpecialError),
}

impl FromStr for Board {
    type Err = BoardError;

    /// Reads 36 cells, and any words after them. White space between cells is ignored, so a grid of six lines reads
    /// too. A [`Reader`](crate::Reader) takes other notations as well.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (cells, words) = words::split(text);
        let board = assemble(&read_cells(cells)?, 'A')?;
        Ok(words::read(board, words, 'A')?)
    }
}

/// The board on which the piece lettered `primary` must get out. It exchanges letters with `A`.
pub(crate) fn assemble(cells: &Cells, primary: char) -> Result<Board, BoardError> {
    let mut walls = 0;
    let mut pieces: [(char, u64); 26] =
        std::array::from_fn(|index| (char::from(b'A' + index as u8), 0));
    let index_of = |letter: char| usize::from(letter.to_ascii_uppercase() as u8 - b'A');
    for (cell, &symbol) in cells.iter().enumerate() {
        match symbol {
            EMPTY | '.' => {}
            WALL => walls |= 1 << cell,
            'A'..='Z' | 'a'..='z' => pieces[index_of(symbol)].1 |= 1 << cell,
            _ => return Err(BoardError::UnknownCharacter(symbol)),
        }
    }
    pieces.swap(0, index_of(primary));
    if pieces[0].1 == 0 {
        return Err(BoardError::MissingPrimary);
    }

    let mut board = Board::assemble(walls, []);
    let mut letters = 0;
    for (index, (letter, cells)) in pieces.into_iter().enumerate() {
        if cells != 0 {
            board.push(piece_from_cells(letter, cells)?);
            letters |= 1 << index;
        }
    }
    let primary = board.pieces()[0];
    if primary.length != 2 || !primary.lies_along_exit_row() {
        return Err(BoardError::MisplacedPrimary);
    }
    Ok(board.with_letters(letters))
}

pub(crate) fn read_cells(text: &str) -> Result<Cells, BoardError> {
    let mut cells = [EMPTY; CELLS as usize];
    let mut length = 0;
    for symbol in text
        .chars()
        .filter(|&symbol| !symbol.is_whitespace() && symbol != BYTE_ORDER_MARK)
    {
        if let Some(cell) = cells.get_mut(length) {
            *cell = symbol;
        }
        length += 1;
    }
    if length != cells.len() {
        return Err(BoardError::WrongLength(length));
    }
    Ok(if is_upper_cased(&cells) {
        cells.map(|symbol| symbol.to_ascii_lowercase())
    } else {
        cells
    })
}

/// Whether `O` and `X` stand for `o` and `x`: all is in capitals, and `O` cannot be the fifteenth piece.
fn is_upper_cased(cells: &[char]) -> bool {
    cells.iter().all(char::is_ascii_uppercase)
        && match cells.iter().filter(|&&symbol| symbol == 'O').count() {
            0 => false,
            2 | 3 => !cells.contains(&'N'),
            _ => true,
        }
}

fn piece_from_cells(label: char, cells: u64) -> Result<Piece, BoardError> {
    let first = cells.trailing_zeros() as u8;
    let length = cells.count_ones() as u8;
    let straight = [Axis::Horizontal, Axis::Vertical]
        .map(|axis| Piece::new(first / SIZE, first % SIZE, length, axis))
        .into_iter()
        .find(|piece| piece.is_on_board() && piece.mask() == cells);
    match (straight, length) {
        (Some(piece), 2 | 3) => Ok(piece),
        (Some(_), 1) => Err(BoardError::OneCellPiece(label)),
        (Some(_), _) => Err(BoardError::LongPiece(label)),
        (None, _) if is_connected(cells) => Err(BoardError::BentPiece(label)),
        (None, _) => Err(BoardError::SplitPiece(label)),
    }
}

fn is_connected(cells: u64) -> bool {
    let mut reached = 1 << cells.trailing_zeros();
    loop {
        let left = (reached & !Axis::Vertical.lane_mask(0)) >> 1;
        let right = (reached & !Axis::Vertical.lane_mask(SIZE - 1)) << 1;
        let grown = cells & (reached | left | right | reached >> SIZE | reached << SIZE);
        if grown == reached {
            return reached == cells;
        }
        reached = grown;
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = [EMPTY; CELLS as usize];
        for cell in bits(self.wall_mask()) {
            symbols[usize::from(cell)] = WALL;
        }
        for (index, piece) in (0..).zip(self.pieces()) {
            let label = self.label(index).ok_or(fmt::Error)?;
            for cell in piece.cells() {
                symbols[usize::from(cell)] = label;
            }
        }
        for (index, row) in symbols.chunks(SIZE.into()).enumerate() {
            if formatter.alternate() && index > 0 {
                formatter.write_char('\n')?;
            }
            row.iter()
                .try_for_each(|&symbol| formatter.write_char(symbol))?;
        }
        if !self.is_plain() {
            write!(formatter, " {}", self.words())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Board({self})")
    }
}
