//! Stones and plates, where the player sees them.

use rush::{Axis, Board, Kind, Move};
use schemars::JsonSchema;
use serde::Serialize;

use super::compass::{Slide, Way, cell, letter, numbered_cell};

/// A stone, or the sarcophagus, where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Stone {
    pub letter: char,
    /// Of its north-west cell.
    pub x: u8,
    pub y: u8,
    pub length: u8,
    /// It lies, and slides, north and south.
    pub upright: bool,
    /// How far it can slide to the west or north.
    pub room_before: u8,
    /// How far it can slide to the east or south.
    pub room_after: u8,
    pub nature: Nature,
}

/// How a stone slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Nature {
    Plain,
    /// Always as far as it can.
    Ice,
    /// Only this way.
    Ratchet(Way),
    /// Together with this stone.
    Yoke(char),
}

impl Nature {
    fn of(board: &Board, piece: u8) -> Self {
        match board.kind(piece) {
            Kind::Plain => Self::Plain,
            Kind::Ice => Self::Ice,
            Kind::Ratchet(direction) => {
                let steps = direction.sign();
                Self::Ratchet(Slide::of(board, Move { piece, steps }).way)
            }
            Kind::Yoke(partner) => Self::Yoke(letter(board, partner)),
        }
    }
}

/// A plate in the floor, which a stone must lie on for the gate to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Plate {
    pub x: u8,
    pub y: u8,
    pub is_pressed: bool,
}

impl Plate {
    pub fn all(board: &Board) -> Vec<Self> {
        let plate = |number| {
            let (x, y) = numbered_cell(number);
            let is_pressed = board.is_pressed(number);
            Self { x, y, is_pressed }
        };
        board.plates().map(plate).collect()
    }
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
                nature: Nature::of(board, index),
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

    /// How far it can slide to the east or south (1), or the other way (-1).
    pub fn room(&self, side: i8) -> u8 {
        if side > 0 {
            self.room_after
        } else {
            self.room_before
        }
    }

    /// The slide by `cells` to the east or south, or to the west or north if that is negative. Ice goes on to the end.
    pub fn slide(&self, cells: i8) -> Slide {
        let way = match (self.upright, cells > 0) {
            (true, true) => Way::South,
            (true, false) => Way::North,
            (false, true) => Way::East,
            (false, false) => Way::West,
        };
        let least = match self.nature {
            Nature::Ice => self.room(cells),
            _ => 0,
        };
        Slide {
            stone: self.letter,
            way,
            cells: cells.unsigned_abs().max(least),
        }
    }

    /// Every slide that it can make.
    pub fn slides(&self) -> Vec<Slide> {
        let reach = -self.room_before.cast_signed()..=self.room_after.cast_signed();
        let distances = reach.filter(|cells| *cells != 0);
        let mut slides: Vec<Slide> = distances.map(|cells| self.slide(cells)).collect();
        slides.dedup();
        slides
    }

    /// Whether it moves when the stone with this letter does.
    pub fn goes_with(&self, letter: char) -> bool {
        self.letter == letter || self.nature == Nature::Yoke(letter)
    }
}
