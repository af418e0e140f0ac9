//! From 36 cells in anybody's symbols to a board: which piece must get out, and where the exit is.

use super::line::Written;
use crate::notation::{self, BoardError, Cells};
use crate::{Board, EXIT_ROW, SIZE, SpecialError, words};

/// The letters that other notations give to the primary piece.
const RED_CARS: [char; 2] = ['X', 'R'];

/// What to do with a board on which `A` could be the primary piece, and so could an `X` or an `R`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Doubt {
    /// Refuse it with [`BoardError::TwoPrimaries`].
    #[default]
    Refuse,
    /// Take `A`.
    TrustA,
}

/// The readings that are allowed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Style {
    pub doubt: Doubt,
    /// The exit may be at the top of the third column.
    pub may_be_upright: bool,
}

impl Style {
    pub fn read(self, written: &Written) -> Result<Board, BoardError> {
        let cells = notation::read_cells(&written.cells)?.map(usual_symbol);
        let (cells, primary) = self.orient(cells)?;
        let board = notation::assemble(&cells, primary).or_else(|fault| {
            // In a text that is all capitals, an X that is no piece is a wall.
            let walled = cells.map(|cell| if cell == 'X' { 'x' } else { cell });
            notation::assemble(&walled, primary).map_err(|_| fault)
        })?;
        let board = words::read(board, &written.words, primary)?;
        match written.tags.iter().find(|&&tag| !board.has(tag)) {
            Some(&missing) => Err(SpecialError::NoValue(missing).into()),
            None => Ok(board),
        }
    }

    /// The cells with the exit on the right, and the letter of the primary piece.
    fn orient(self, cells: Cells) -> Result<(Cells, char), BoardError> {
        let mut readings = Vec::new();
        for cells in [Some(cells), self.may_be_upright.then(|| turned(&cells))] {
            let Some(cells) = cells else { continue };
            readings.extend(primaries(&cells).into_iter().map(|letter| (cells, letter)));
            if matches!(readings[..], [(_, 'A'), ..]) {
                break;
            }
        }
        readings.sort_by_key(|&(_, letter)| letter != 'A');
        match readings[..] {
            [] => Ok((cells, 'A')),
            [only] => Ok(only),
            [first @ (_, 'A'), ..] if self.doubt == Doubt::TrustA => Ok(first),
            [(_, one), (_, other), ..] => Err(BoardError::TwoPrimaries(one, other)),
        }
    }
}

fn usual_symbol(cell: char) -> char {
    match cell {
        '_' | '-' | '0' => 'o',
        '#' => 'x',
        _ => cell,
    }
}

/// The letters that could be the primary piece's, `A` first.
fn primaries(cells: &Cells) -> Vec<char> {
    let Some(column_of_a) = column_on_exit_row(cells, 'A') else {
        let on_exit_row = |&letter: &char| column_on_exit_row(cells, letter).is_some();
        return RED_CARS.into_iter().filter(on_exit_row).collect();
    };
    // A piece behind `A` could never get out, and one that is lettered in its turn is an ordinary one.
    let is_a_rival = |&letter: &char| {
        let previous = char::from(letter as u8 - 1);
        column_on_exit_row(cells, letter) > Some(column_of_a) && cells_of(cells, previous) == 0
    };
    let rivals = RED_CARS.into_iter().filter(is_a_rival);
    ['A'].into_iter().chain(rivals).collect()
}

/// Where a piece starts, if it is 2 long and lies along the exit row.
fn column_on_exit_row(cells: &Cells, letter: char) -> Option<u8> {
    let mask = cells_of(cells, letter);
    (0..SIZE - 1).find(|column| mask == 0b11 << (EXIT_ROW * SIZE + column))
}

fn cells_of(cells: &Cells, letter: char) -> u64 {
    let is_lettered = |cell: char| cell != 'x' && cell.to_ascii_uppercase() == letter;
    let from_the_last = cells.iter().rev();
    from_the_last.fold(0, |mask, &cell| mask << 1 | u64::from(is_lettered(cell)))
}

/// A quarter turn clockwise, which brings the top of the third column to the right of the third row.
fn turned(cells: &Cells) -> Cells {
    let side = usize::from(SIZE);
    std::array::from_fn(|cell| cells[(side - 1 - cell % side) * side + cell / side])
}
