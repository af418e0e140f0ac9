//! The builder's board, and what a tap does to it.

use rush::Board;

use crate::rules::compass::{
    EMPTY, GATE_COLUMN, SARCOPHAGUS, SIDE, Stone, from_north_up, index, pillars, to_north_up,
};

const PILLAR: char = 'x';
/// `O` and `X` are left out, as they could be read for an empty cell and a pillar.
const STONE_LETTERS: &str = "BCDEFGHIJKLMNPQRSTU";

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
        let cells = to_north_up(board);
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

    /// Takes away the stone or pillar on a cell, or else puts `part` there. The sarcophagus is never taken away.
    pub fn tap(&mut self, part: Part, x: u8, y: u8) -> Result<(), Misfit> {
        match self.cells[index(x, y)] {
            EMPTY | SARCOPHAGUS => self.put(part, x, y)?,
            PILLAR => self.cells[index(x, y)] = EMPTY,
            letter => self.erase(letter),
        }
        Ok(())
    }

    /// Puts a part over a cell: from there to the east or south if it fits, or else shifted back until it does.
    fn put(&mut self, part: Part, x: u8, y: u8) -> Result<(), Misfit> {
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
            .rfind(|&start| span(start).all(|cell| changed.cells[cell] == EMPTY))
            .ok_or(Misfit::NoRoom)?;
        for cell in span(start) {
            changed.cells[cell] = symbol;
        }
        *self = changed;
        Ok(())
    }

    fn erase(&mut self, letter: char) {
        self.cells = self
            .cells
            .map(|symbol| if symbol == letter { EMPTY } else { symbol });
    }
}
