//! The board as the player has it: `x` runs east, `y` runs south, and the gate is to the north.

use std::fmt;

use rush::{Axis, Board, Move};
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;

/// Cells along a side of a chamber.
pub const SIDE: u8 = rush::SIZE;
pub const GATE_COLUMN: u8 = rush::EXIT_ROW;
/// The letter of the piece to be freed.
pub const SARCOPHAGUS: char = 'A';
/// The symbol of a free cell.
pub(crate) const EMPTY: char = 'o';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    pub(crate) fn to_move(self, board: &Board) -> Result<Move, Refusal> {
        let piece = (0..board.block_count())
            .find(|&piece| letter(board, piece) == self.stone)
            .ok_or(Refusal::NoSuchStone(self.stone))?;
        let (axis, sign) = self.way.in_solver();
        if board.pieces()[usize::from(piece)].axis != axis {
            return Err(Refusal::Sideways);
        }
        Ok(Move {
            piece,
            steps: sign * self.cells.min(SIDE) as i8,
        })
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {} {}", self.stone, self.way, self.cells)
    }
}

/// A stone, or the sarcophagus, where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Stone {
    pub letter: char,
    /// Of its north-west cell.
    pub x: u8,
    pub y: u8,
    pub length: u8,
    /// It lies, and slides, north and south.
    pub upright: bool,
    /// Free cells to its west or north.
    pub room_before: u8,
    /// Free cells to its east or south.
    pub room_after: u8,
}

impl Stone {
    /// The stones of a board, the sarcophagus first.
    pub fn all(board: &Board) -> Vec<Self> {
        let stone = |(index, piece): (u8, &rush::Piece)| {
            let upright = piece.axis == Axis::Horizontal;
            let reach = board.reach(index);
            let (back, forth) = (reach.start().unsigned_abs(), reach.end().unsigned_abs());
            let northmost = piece.column() + if upright { piece.length - 1 } else { 0 };
            let (x, y) = cell(piece.row(), northmost);
            let (room_before, room_after) = if upright {
                (forth, back)
            } else {
                (back, forth)
            };
            Self {
                letter: letter(board, index),
                x,
                y,
                length: piece.length,
                upright,
                room_before,
                room_after,
            }
        };
        (0..).zip(board.pieces()).map(stone).collect()
    }

    /// Its width and height in cells.
    pub fn size(&self) -> (u8, u8) {
        if self.upright {
            (1, self.length)
        } else {
            (self.length, 1)
        }
    }

    pub fn covers(&self, x: u8, y: u8) -> bool {
        let (width, height) = self.size();
        (self.x..self.x + width).contains(&x) && (self.y..self.y + height).contains(&y)
    }

    /// Free cells on its east or south side (1), or on the other (-1).
    pub fn room(&self, side: i8) -> u8 {
        if side > 0 {
            self.room_after
        } else {
            self.room_before
        }
    }

    /// The slide by `cells` to the east or south, or to the west or north if that is negative.
    pub fn slide(&self, cells: i8) -> Slide {
        let way = match (self.upright, cells > 0) {
            (true, true) => Way::South,
            (true, false) => Way::North,
            (false, true) => Way::East,
            (false, false) => Way::West,
        };
        Slide {
            stone: self.letter,
            way,
            cells: cells.unsigned_abs(),
        }
    }
}

/// The `x` and `y` of each pillar.
pub(crate) fn pillars(board: &Board) -> Vec<(u8, u8)> {
    board
        .walls()
        .map(|(row, column)| cell(row, column))
        .collect()
}

/// A board's symbols, row by row from the north.
pub(crate) fn to_north_up(board: &Board) -> [char; rush::CELLS as usize] {
    let mut cells = [EMPTY; rush::CELLS as usize];
    for (position, symbol) in (0..).zip(board.to_string().chars()) {
        let (x, y) = cell(position / SIDE, position % SIDE);
        cells[index(x, y)] = symbol;
    }
    cells
}

/// Turns 36 cells with the gate at the top into the solver's notation.
pub(crate) fn from_north_up(cells: &[char]) -> String {
    let in_order = (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| cell(row, column)));
    in_order.map(|(x, y)| cells[index(x, y)]).collect()
}

/// A cell's position, counted row by row from the north.
pub(crate) fn index(x: u8, y: u8) -> usize {
    usize::from(y * SIDE + x)
}

/// The `x` and `y` of one of the solver's cells.
fn cell(row: u8, column: u8) -> (u8, u8) {
    (row, SIDE - 1 - column)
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
