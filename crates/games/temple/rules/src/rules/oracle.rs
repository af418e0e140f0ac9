//! A best move, and the reason for it.

use std::fmt;

use rush::{Board, Cluster, Move};
use serde::Serialize;

use super::compass::{SARCOPHAGUS, Slide, letter, name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    pub slide: Slide,
    /// The first stone that could not play its part without this move.
    pub frees: char,
    /// The fewest moves that clear the chamber, this one included.
    pub moves_left: u32,
}

impl Hint {
    pub(crate) fn find(board: &Board) -> Option<Self> {
        let solution = least_solution(board)?;
        let (&first, rest) = solution.split_first()?;
        Some(Self {
            slide: Slide::of(board, first),
            frees: first_to_need(board, first, rest),
            moves_left: solution.len() as u32,
        })
    }
}

/// The first stone that is stuck if `rest` is played without the piece that `first` moves.
fn first_to_need(board: &Board, first: Move, rest: &[Move]) -> char {
    let mut without = *board;
    for &later in rest.iter().filter(|later| later.piece != first.piece) {
        if without.apply(later).is_err() {
            return letter(board, later.piece);
        }
    }
    SARCOPHAGUS
}

/// Of the shortest solutions, the one that takes the least stone and then the shortest slide at each move. Only
/// distances are asked of the solver, so the way it searches can change without changing the rules.
fn least_solution(board: &Board) -> Option<Vec<Move>> {
    let cluster = Cluster::explore(board);
    let mut board = *board;
    let mut solution = Vec::new();
    for distance in (0..cluster.distance(&board)?).rev() {
        let leads_on = |&step: &Move| {
            let mut next = board;
            next.apply(step).is_ok() && cluster.distance(&next) == Some(distance)
        };
        let step = board
            .moves()
            .filter(leads_on)
            .min_by_key(|step| (step.piece, step.steps.abs(), step.steps))?;
        board.apply(step).ok()?;
        solution.push(step);
    }
    Some(solution)
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Slide { stone, way, cells } = self.slide;
        write!(
            formatter,
            "slide {} {way} by {cells}, to make room for {}. {} moves to go.",
            name(stone),
            name(self.frees),
            self.moves_left
        )
    }
}
