//! The board as the player has it: `x` runs east, `y` runs south, and the gate is to the north.

use std::fmt;

use rush::{Axis, Board, IllegalMove, Kind, Move};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;

/// Cells along a side of a chamber.
pub const SIDE: u8 = rush::SIZE;
pub const GATE_COLUMN: u8 = rush::EXIT_ROW;
/// The letter of the piece to be freed.
pub const SARCOPHAGUS: char = 'A';
/// The symbol of a free cell.
pub(crate) const EMPTY: char = 'o';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    North,
    East,
    South,
    West,
}

impl Way {
    /// One step this way, in `x` and `y`.
    pub fn step(self) -> (i8, i8) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    /// The axis and the sign of such a move on the solver's board.
    fn in_solver(self) -> (Axis, i8) {
        match self {
            Self::North => (Axis::Horizontal, 1),
            Self::South => (Axis::Horizontal, -1),
            Self::East => (Axis::Vertical, 1),
            Self::West => (Axis::Vertical, -1),
        }
    }
}

impl fmt::Display for Way {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        })
    }
}

/// One stone slid some way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Slide {
    pub stone: char,
    pub way: Way,
    pub cells: u8,
}

impl Slide {
    /// `step` must name a piece of `board`.
    pub(crate) fn of(board: &Board, step: Move) -> Self {
        let way = match (board.pieces()[usize::from(step.piece)].axis, step.steps > 0) {
            (Axis::Horizontal, true) => Way::North,
            (Axis::Horizontal, false) => Way::South,
            (Axis::Vertical, true) => Way::East,
            (Axis::Vertical, false) => Way::West,
        };
        Self {
            stone: letter(board, step.piece),
            way,
            cells: step.steps.unsigned_abs(),
        }
    }

    /// The board after it, if it can be made.
    pub fn made_on(self, mut board: Board) -> Option<Board> {
        board.apply(self.to_move(&board).ok()?).ok()?;
        Some(board)
    }

    /// The move, if the board allows exactly that.
    pub(crate) fn to_move(self, board: &Board) -> Result<Move, Refusal> {
        let piece = (0..board.block_count())
            .find(|&piece| letter(board, piece) == self.stone)
            .ok_or(Refusal::NoSuchStone(self.stone))?;
        let (axis, sign) = self.way.in_solver();
        if board.pieces()[usize::from(piece)].axis != axis {
            return Err(Refusal::Sideways);
        }
        if matches!(board.kind(piece), Kind::Ratchet(only) if only.sign() != sign) {
            return Err(Refusal::AgainstRatchet);
        }
        let steps = sign * self.cells.min(SIDE) as i8;
        match board.outcome(Move { piece, steps }) {
            Ok(made) if made.steps == steps => Ok(Move { piece, steps }),
            Ok(made) => Err(Refusal::IceSlidesOn(made.steps.unsigned_abs())),
            Err(IllegalMove::NoDistance) => Err(Refusal::NoDistance),
            Err(IllegalMove::NoSuchPiece | IllegalMove::Blocked) => Err(Refusal::Blocked),
        }
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {} {}", self.stone, self.way, self.cells)
    }
}

/// The `x` and `y` of each pillar.
pub fn pillars(board: &Board) -> Vec<(u8, u8)> {
    board
        .walls()
        .map(|(row, column)| cell(row, column))
        .collect()
}

/// A board's symbols, row by row from the north.
pub(crate) fn to_north_up(board: &Board) -> [char; rush::CELLS as usize] {
    let mut cells = [EMPTY; rush::CELLS as usize];
    for (position, symbol) in (0..).zip(board.plain().to_string().chars()) {
        let (x, y) = numbered_cell(position);
        cells[index(x, y)] = symbol;
    }
    cells
}

/// The `x` and `y` of one of the solver's cells.
pub(crate) fn cell(row: u8, column: u8) -> (u8, u8) {
    (row, SIDE - 1 - column)
}

/// The `x` and `y` of a cell that is given by the solver's number for it.
pub(crate) fn numbered_cell(number: u8) -> (u8, u8) {
    cell(number / SIDE, number % SIDE)
}

/// The solver's row and column, for a cell that is on the board.
pub(crate) fn from_cell(x: u8, y: u8) -> Option<(u8, u8)> {
    (x < SIDE && y < SIDE).then(|| (x, SIDE - 1 - y))
}

/// Turns 36 cells with the gate at the top into the solver's notation.
pub(crate) fn from_north_up(cells: &[char]) -> String {
    let in_order = (0..rush::CELLS).map(numbered_cell);
    in_order.map(|(x, y)| cells[index(x, y)]).collect()
}

/// A cell's position, counted row by row from the north.
pub(crate) fn index(x: u8, y: u8) -> usize {
    usize::from(y * SIDE + x)
}

pub(crate) fn letter(board: &Board, piece: u8) -> char {
    board.label(piece).expect("the piece is on the board")
}

/// How a sentence names a stone.
pub(crate) fn name(letter: char) -> String {
    if letter == SARCOPHAGUS {
        "the sarcophagus".to_owned()
    } else {
        format!("stone {letter}")
    }
}
