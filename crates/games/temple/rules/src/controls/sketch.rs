//! The builder's board, and what a tap does to it.

use rush::{Board, Direction, Kind, Special};

use crate::content::SpecialStone;
use crate::rules::compass::{
    EMPTY, GATE_COLUMN, SARCOPHAGUS, SIDE, from_cell, from_north_up, index, letter, to_north_up,
};

const PILLAR: char = 'x';
/// `O` and `X` are left out, as they could be read for an empty cell and a pillar.
const STONE_LETTERS: &str = "BCDEFGHIJKLMNPQRSTU";
const BARE_FLOOR: &str = "ooooooooooooAAoooooooooooooooooooooo";

/// Why the builder cannot put something down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("It does not fit there.")]
    NoRoom,
    #[error("The sarcophagus stands in line with the gate.")]
    OffTheLane,
    #[error("Tap a slab or a beam.")]
    NoStone,
    #[error("Yoked stones lie the same way, in different lanes.")]
    BadYoke,
}

/// What the builder can put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Stone { length: u8, upright: bool },
    Pillar,
    Sarcophagus,
    Special(Special),
}

impl Part {
    pub fn of(stone: &SpecialStone) -> Self {
        Self::Special(stone.rule)
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Special(Special::Ice) => "Tap a stone to freeze it, or to thaw it.",
            Self::Special(Special::Ratchet) => {
                "Tap a stone for a ratchet, and again to reverse it."
            }
            Self::Special(Special::Yoke) => "Tap one stone, and then the other.",
            Self::Special(Special::Plate) => "Tap a cell to add a plate, or to remove it.",
            _ => "Tap the floor to add, and a stone to remove.",
        }
    }
}

/// A board under construction. It is always well formed, though it may not be playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub board: Board,
    /// The first stone of a yoke, while the second is awaited.
    pub half_yoked: Option<char>,
}

/// Row by row from the north.
type Cells = [char; rush::CELLS as usize];

impl Default for Sketch {
    fn default() -> Self {
        let board: Board = BARE_FLOOR.parse().expect("a bare floor is well formed");
        board.into()
    }
}

impl From<Board> for Sketch {
    fn from(board: Board) -> Self {
        let half_yoked = None;
        Self { board, half_yoked }
    }
}

impl Sketch {
    /// Takes away the stone or pillar on a cell, or else puts `part` there. The sarcophagus is never taken away.
    pub fn tap(&mut self, part: Part, x: u8, y: u8) -> Result<(), Misfit> {
        let (row, column) = from_cell(x, y).ok_or(Misfit::NoRoom)?;
        let first = self.half_yoked.take();
        let mut cells = to_north_up(&self.board);
        match (part, cells[index(x, y)]) {
            (Part::Special(Special::Plate), _) => return self.toggle_plate(row * SIDE + column),
            (Part::Special(special), _) => {
                let piece = self.board.piece_at(row, column).filter(|&piece| piece > 0);
                return self.change_kind(special, piece.ok_or(Misfit::NoStone)?, first);
            }
            (_, EMPTY | SARCOPHAGUS) => put(&mut cells, part, x, y)?,
            (_, PILLAR) => cells[index(x, y)] = EMPTY,
            (_, letter) => erase(&mut cells, letter),
        }
        self.redraw(&cells);
        Ok(())
    }

    fn toggle_plate(&mut self, cell: u8) -> Result<(), Misfit> {
        self.board = match self.board.plates().any(|plate| plate == cell) {
            true => self.board.without_plate(cell),
            false => self.board.with_plate(cell).map_err(|_| Misfit::NoRoom)?,
        };
        Ok(())
    }

    fn change_kind(
        &mut self,
        special: Special,
        piece: u8,
        first: Option<char>,
    ) -> Result<(), Misfit> {
        let partner = first.and_then(|first| self.board.piece_labelled(first));
        let kind = match (special, self.board.kind(piece), partner) {
            (Special::Yoke, _, Some(partner)) => Kind::Yoke(partner),
            (Special::Ice, Kind::Ice, _)
            | (Special::Ratchet, Kind::Ratchet(Direction::Backwards), _)
            | (Special::Yoke, Kind::Yoke(_), _) => Kind::Plain,
            (Special::Ice, ..) => Kind::Ice,
            (Special::Ratchet, Kind::Ratchet(_), _) => Kind::Ratchet(Direction::Backwards),
            (Special::Ratchet, ..) => Kind::Ratchet(Direction::Forwards),
            (Special::Yoke | Special::Plate, ..) => {
                self.half_yoked = Some(letter(&self.board, piece));
                return Ok(());
            }
        };
        let changed = self.board.with_kind(piece, kind);
        self.board = changed.map_err(|_| Misfit::BadYoke)?;
        Ok(())
    }

    /// Takes on new cells, and keeps whichever kinds and plates still fit them.
    fn redraw(&mut self, cells: &Cells) {
        let old = self.board;
        let mut new: Board = from_north_up(cells)
            .parse()
            .expect("a sketch is well formed");
        for piece in 1..old.block_count() {
            let renumbered = |piece| new.piece_labelled(letter(&old, piece));
            let kind = match old.kind(piece) {
                Kind::Yoke(partner) => renumbered(partner).map_or(Kind::Plain, Kind::Yoke),
                kind => kind,
            };
            if let Some(piece) = renumbered(piece) {
                new = new.with_kind(piece, kind).unwrap_or(new);
            }
        }
        for cell in old.plates() {
            new = new.with_plate(cell).unwrap_or(new);
        }
        self.board = new;
    }
}

/// Puts a part over a cell: from there to the east or south if it fits, or else shifted back until it does.
fn put(cells: &mut Cells, part: Part, x: u8, y: u8) -> Result<(), Misfit> {
    let (symbol, length, upright) = match part {
        Part::Stone { length, upright } => {
            let unused = STONE_LETTERS.chars().find(|letter| !cells.contains(letter));
            (unused.ok_or(Misfit::NoRoom)?, length.clamp(2, 3), upright)
        }
        Part::Sarcophagus if x != GATE_COLUMN => return Err(Misfit::OffTheLane),
        Part::Sarcophagus => {
            erase(cells, SARCOPHAGUS);
            (SARCOPHAGUS, 2, true)
        }
        Part::Pillar | Part::Special(_) => (PILLAR, 1, false),
    };
    let along = if upright { y } else { x };
    let span = |start: u8| {
        (start..start + length).map(move |at| if upright { index(x, at) } else { index(at, y) })
    };
    let start = (along.saturating_sub(length - 1)..=along.min(SIDE - length))
        .rfind(|&start| span(start).all(|cell| cells[cell] == EMPTY))
        .ok_or(Misfit::NoRoom)?;
    for cell in span(start) {
        cells[cell] = symbol;
    }
    Ok(())
}

fn erase(cells: &mut Cells, letter: char) {
    *cells = cells.map(|symbol| if symbol == letter { EMPTY } else { symbol });
}
