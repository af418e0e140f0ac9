//! Boards that players paste or build.

use std::fmt;

use rush::{Board, BoardError, Solver};

use crate::compass::{cell, pillars};
use crate::{GATE_COLUMN, SARCOPHAGUS, SIDE, Stone};

/// Room for a board in any layout, with comments.
pub const MOST_CHARACTERS: usize = 2_000;

const EMPTY: char = 'o';
const PILLAR: char = 'x';
/// `O` and `X` are left out, as they could be read for an empty cell and a pillar.
const STONE_LETTERS: &str = "BCDEFGHIJKLMNPQRSTU";

/// Why a board cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no board: give its 36 cells")]
    Missing,
    #[error("the text is over {MOST_CHARACTERS} characters long, and a board has 36 cells")]
    TooLong,
    #[error(transparent)]
    Malformed(#[from] BoardError),
    #[error("nothing stands between the sarcophagus and the gate")]
    AlreadyOpen,
    #[error("no moves can free the sarcophagus")]
    Unsolvable,
}

/// A board that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playable {
    pub board: Board,
    pub par: u32,
}

/// Reads and solves a board.
pub fn judge(text: &str) -> Result<Playable, Fault> {
    let board = read(text)?;
    if board.is_solved() || board.exit_move().is_some() {
        return Err(Fault::AlreadyOpen);
    }
    let par = Solver::new()
        .fewest_moves(&board)
        .ok_or(Fault::Unsolvable)?;
    Ok(Playable { board, par })
}

/// Reads the solver's notation, a database row, or a grid drawn as Temple shows it, with the gate at the top.
pub fn read(text: &str) -> Result<Board, Fault> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(Fault::TooLong);
    }
    let words = text
        .split(['\n', '\r'])
        .flat_map(|line| line.split('#').next())
        .flat_map(|line| line.split(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}'));
    let cells: String = words.filter(|word| word.parse::<i64>().is_err()).collect();
    if cells.is_empty() {
        return Err(Fault::Missing);
    }
    match cells.parse() {
        Err(BoardError::MisplacedPrimary) => {
            Ok(from_north_up(&cells.chars().collect::<Vec<_>>()).parse()?)
        }
        parsed => Ok(parsed?),
    }
}

/// Turns 36 cells with the gate at the top into the solver's notation.
fn from_north_up(cells: &[char]) -> String {
    let places = (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| cell(row, column)));
    places.map(|(x, y)| cells[index(x, y)]).collect()
}

fn index(x: u8, y: u8) -> usize {
    usize::from(y * SIDE + x)
}

/// Why the builder cannot put something down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("It does not fit there.")]
    NoRoom,
    #[error("The sarcophagus stands in line with the gate.")]
    OffTheLane,
}

/// What the builder can put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Stone { length: u8, upright: bool },
    Pillar,
    Sarcophagus,
}

/// A board under construction. It is always well formed, though it may not be playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// Row by row from the north.
    cells: [char; rush::CELLS as usize],
}

impl Default for Sketch {
    fn default() -> Self {
        let mut cells = [EMPTY; rush::CELLS as usize];
        cells[index(GATE_COLUMN, SIDE - 2)] = SARCOPHAGUS;
        cells[index(GATE_COLUMN, SIDE - 1)] = SARCOPHAGUS;
        Self { cells }
    }
}

impl From<&Board> for Sketch {
    fn from(board: &Board) -> Self {
        let mut cells = [EMPTY; rush::CELLS as usize];
        let symbols = board.to_string();
        for (place, symbol) in (0..).zip(symbols.chars()) {
            let (x, y) = cell(place / SIDE, place % SIDE);
            cells[index(x, y)] = symbol;
        }
        Self { cells }
    }
}

impl Sketch {
    pub fn board(&self) -> Board {
        from_north_up(&self.cells)
            .parse()
            .expect("a sketch is well formed")
    }

    pub fn stones(&self) -> Vec<Stone> {
        Stone::all(&self.board())
    }

    pub fn pillars(&self) -> Vec<(u8, u8)> {
        pillars(&self.board())
    }

    /// Takes away the stone or pillar on a cell, and says whether there was one. The sarcophagus stays.
    pub fn remove(&mut self, x: u8, y: u8) -> bool {
        match self.cells[index(x, y)] {
            EMPTY | SARCOPHAGUS => return false,
            PILLAR => self.cells[index(x, y)] = EMPTY,
            letter => self.erase(letter),
        }
        true
    }

    /// Puts a part over a cell: from there to the east or south if it fits, or else shifted back until it does.
    pub fn place(&mut self, part: Part, x: u8, y: u8) -> Result<(), Misfit> {
        let mut changed = *self;
        let (symbol, length, upright) = match part {
            Part::Pillar => (PILLAR, 1, false),
            Part::Stone { length, upright } => {
                let unused = STONE_LETTERS
                    .chars()
                    .find(|letter| !self.cells.contains(letter));
                (unused.ok_or(Misfit::NoRoom)?, length.clamp(2, 3), upright)
            }
            Part::Sarcophagus if x != GATE_COLUMN => return Err(Misfit::OffTheLane),
            Part::Sarcophagus => {
                changed.erase(SARCOPHAGUS);
                (SARCOPHAGUS, 2, true)
            }
        };
        let along = if upright { y } else { x };
        let span = |start: u8| {
            (start..start + length).map(move |at| if upright { index(x, at) } else { index(at, y) })
        };
        let start = (along.saturating_sub(length - 1)..=along.min(SIDE - length))
            .rfind(|&start| span(start).all(|place| changed.cells[place] == EMPTY))
            .ok_or(Misfit::NoRoom)?;
        span(start).for_each(|place| changed.cells[place] = symbol);
        *self = changed;
        Ok(())
    }

    fn erase(&mut self, letter: char) {
        self.cells = self
            .cells
            .map(|symbol| if symbol == letter { EMPTY } else { symbol });
    }
}

/// Six lines with the gate at the top, as the terminal shows a chamber.
impl fmt::Display for Sketch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.cells.chunks(SIDE.into()) {
            let symbols = row.iter().map(|&symbol| {
                if symbol == EMPTY {
                    ".".to_owned()
                } else {
                    symbol.to_string()
                }
            });
            writeln!(formatter, "{}", symbols.collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}
