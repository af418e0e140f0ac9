//! What a tool can be used on, and what it does to a board.

use rush::{Axis, Board, Piece, Solver};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::compass::{SIDE, from_cell, letter};
use super::refusal::Refusal;
use crate::content::Work;

/// Variants are append-only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// For a tool that needs no aim.
    Chamber,
    Stone(char),
    Cell {
        x: u8,
        y: u8,
    },
}

impl Work {
    /// Wherever it has something to work on, whether or not that would leave a way out.
    pub(crate) fn targets(self, board: &Board) -> Vec<Target> {
        let stones = (1..board.block_count()).map(|piece| Target::Stone(letter(board, piece)));
        let cells = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| Target::Cell { x, y }));
        let all = [Target::Chamber].into_iter().chain(stones).chain(cells);
        all.filter(|&target| self.done(board, target).is_some())
            .collect()
    }

    /// The board after the work, which can still be solved.
    pub(crate) fn apply(self, board: &Board, target: Target) -> Result<Board, Refusal> {
        let worked = self.done(board, target).ok_or(self.misfit())?;
        match Solver::new().fewest_moves(&worked) {
            Some(_) => Ok(worked),
            None => Err(Refusal::NoWayOutAfter),
        }
    }

    pub(crate) fn done(self, board: &Board, target: Target) -> Option<Board> {
        match (self, target) {
            (Self::Lift, Target::Stone(stone)) => board.lifted(board.piece_labelled(stone)?),
            (Self::Turn, Target::Cell { x, y }) => turned(board, from_cell(x, y)?),
            (Self::Chip, Target::Cell { x, y }) => chipped(board, from_cell(x, y)?),
            (Self::BreakPillar, Target::Cell { x, y }) => {
                let (row, column) = from_cell(x, y)?;
                board.without_wall(row, column)
            }
            (Self::MakePlain, Target::Chamber) if !board.is_plain() => Some(board.plain()),
            (Self::Freeze(_) | Self::Guide(_), Target::Chamber) => Some(*board),
            _ => None,
        }
    }

    /// Why it has nothing to work on.
    pub(crate) fn misfit(self) -> Refusal {
        Refusal::Misaimed(match self {
            Self::Lift => "This tool needs a stone, and not the sarcophagus.",
            Self::Turn => "This tool needs a stone with room to swing about that cell.",
            Self::Chip => "This tool needs one end of a beam.",
            Self::BreakPillar => "This tool needs a pillar.",
            Self::MakePlain => "This tool needs a chamber with special stones or plates.",
            Self::Freeze(_) | Self::Guide(_) => "This tool works on the whole chamber.",
        })
    }
}

/// The stone on a cell, laid the other way over that cell: to the north or east if it fits there.
fn turned(board: &Board, (row, column): (u8, u8)) -> Option<Board> {
    let index = board.piece_at(row, column)?;
    let Piece { axis, length, .. } = board.pieces()[usize::from(index)];
    let (axis, lane, pivot) = match axis {
        Axis::Horizontal => (Axis::Vertical, column, row),
        Axis::Vertical => (Axis::Horizontal, row, column),
    };
    let offsets = pivot.saturating_sub(length - 1)..=pivot.min(SIDE - length);
    offsets.rev().find_map(|offset| {
        let piece = Piece {
            axis,
            lane,
            offset,
            length,
        };
        board.replaced(index, piece)
    })
}

/// The beam that ends on a cell, without that cell.
fn chipped(board: &Board, (row, column): (u8, u8)) -> Option<Board> {
    let index = board.piece_at(row, column)?;
    let beam = board.pieces()[usize::from(index)];
    let along = row - beam.row() + column - beam.column();
    let offset = match (beam.length, along) {
        (3, 0) => beam.offset + 1,
        (3, 2) => beam.offset,
        _ => return None,
    };
    let slab = Piece {
        offset,
        length: 2,
        ..beam
    };
    board.replaced(index, slab)
}
