//! A best move, and the reason for it.

use std::fmt;

use rush::{Board, Move, Solver};
use schemars::JsonSchema;
use serde::Serialize;

use super::compass::{SARCOPHAGUS, Slide, letter, name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Hint {
    pub slide: Slide,
    /// The first stone that could not play its part without this move.
    pub frees: char,
    pub purpose: Purpose,
    /// The fewest moves that clear the chamber, this one included.
    pub moves_left: u32,
}

/// What a move does for the stone that it frees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Room,
    /// That stone is ice, and would slide too far.
    Stop,
    /// No stone needs it, but a plate does.
    Plate,
    /// The sarcophagus goes to wait at the gate.
    Gate,
}

impl Hint {
    pub(crate) fn find(board: &Board) -> Option<Self> {
        let solution = match board.is_plain() {
            true => least_solution(board)?,
            // The solver's choice among the shortest is fixed by its contract.
            false => Solver::new().solve(board)?,
        };
        let (&first, rest) = solution.split_first()?;
        let (frees, purpose) = first_to_need(board, first, rest);
        Some(Self {
            slide: Slide::of(board, first),
            frees,
            purpose,
            moves_left: solution.len() as u32,
        })
    }
}

/// The first stone whose move goes wrong if `rest` is played without the piece that `first` moves.
fn first_to_need(board: &Board, first: Move, rest: &[Move]) -> (char, Purpose) {
    let mut without = *board;
    for &later in rest.iter().filter(|later| later.piece != first.piece) {
        let overshoots = without.outcome(later).is_ok_and(|made| made != later);
        if overshoots {
            return (letter(board, later.piece), Purpose::Stop);
        }
        if without.apply(later).is_err() {
            return (letter(board, later.piece), Purpose::Room);
        }
    }
    match first.piece {
        0 => (SARCOPHAGUS, Purpose::Gate),
        _ => (SARCOPHAGUS, Purpose::Plate),
    }
}

/// A shortest solution that begins with the least stone, and then the shortest slide. Only distances decide that move,
/// so the way the solver searches can change without changing the rules.
fn least_solution(board: &Board) -> Option<Vec<Move>> {
    let mut solver = Solver::new();
    let left = solver.fewest_moves(board)?.checked_sub(1)?;
    let mut steps: Vec<Move> = board.moves().collect();
    steps.sort_unstable_by_key(|step| (step.piece, step.steps.abs(), step.steps));
    for step in steps {
        let mut next = *board;
        next.apply(step).ok()?;
        if solver.fewest_moves_within(&next, left).is_some() {
            return Some([vec![step], solver.solve(&next)?].concat());
        }
    }
    None
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Slide { stone, way, cells } = self.slide;
        let (stone, other, left) = (name(stone), name(self.frees), self.moves_left);
        formatter.write_str(&match self.purpose {
            Purpose::Room => format!(
                "slide {stone} {way} by {cells}, to make room for {other}. {left} moves to go."
            ),
            Purpose::Stop => format!(
                "slide {stone} {way} by {cells}, to stop {other} sliding too far. {left} moves to go."
            ),
            Purpose::Plate => format!(
                "slide {stone} {way} by {cells}, as a plate needs it. {left} moves to go."
            ),
            Purpose::Gate => format!(
                "slide {stone} {way} by {cells}, to wait at the gate. {left} moves to go."
            ),
        })
    }
}
