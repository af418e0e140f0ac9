//! Making special boards: from plain ones, and from those already made.

use crate::generate::Find;
use crate::generate::collection::FEWEST_MOVES;
use crate::generate::judge::{Judge, less_one_part};
use crate::generate::mutation::{Dice, mutate};
use crate::pattern::moved_pieces;
use crate::{Board, Cluster, Filter, Library, Move, Solver, Special};

/// Longer boards are kept, but nothing is made from them.
pub(super) const LONGEST_PARENT: u32 = 22;

/// Boards whose plain cluster is larger are left out, so that any question about one is answered within a frame.
const MOST_STATES: usize = 10_000;
/// How many special pieces or plates are tried on one board, for one that changes its fewest moves.
const ADDITIONS_TRIED: usize = 3;

pub(super) struct Breeder<'a> {
    /// The special rules that each board must have.
    family: &'a [Special],
    dice: Dice,
    judge: Judge,
    solver: Solver,
}

impl<'a> Breeder<'a> {
    pub fn new(family: &'a [Special], dice: Dice) -> Self {
        Self {
            family,
            dice,
            judge: Judge::default(),
            solver: Solver::new(),
        }
    }

    /// One try, from one of `parents`, which are grouped by length, or else from the plain library.
    pub fn breed(&mut self, parents: &[&[Board]]) -> Option<Find> {
        let mut board = if parents.is_empty() || self.dice.below(2) == 0 {
            self.plain_parent()?
        } else {
            let group = parents[self.dice.below(parents.len())];
            mutate(group[self.dice.below(group.len())], &mut self.dice)?
        };
        for &special in self.family {
            if !board.has(special) {
                board = self.add_one(&board, special)?;
            }
        }
        if let (&[special], 0) = (self.family, self.dice.below(6)) {
            board = self.add_one(&board, special).unwrap_or(board);
        }
        self.refine(board)
    }

    fn plain_parent(&mut self) -> Option<Board> {
        let length =
            FEWEST_MOVES + self.dice.below((LONGEST_PARENT - FEWEST_MOVES) as usize) as u32;
        let filter = Filter::new().moves(length..=length);
        let random = self.dice.below(1 << 30) as u64;
        Some(Library::embedded().pick(&filter, random)?.board)
    }

    /// The board with one more special piece, yoke or plate, which changes its fewest moves and leaves it solvable.
    fn add_one(&mut self, board: &Board, special: Special) -> Option<Board> {
        let solution = self.solver.solve(board)?;
        let mut additions = board.additions(special);
        additions.retain(|&added| !solves(&solution, added));
        if additions.is_empty() || !self.judge.has_at_most(&board.plain(), MOST_STATES) {
            return None;
        }
        for _ in 0..ADDITIONS_TRIED.min(additions.len()) {
            let added = additions.swap_remove(self.dice.below(additions.len()));
            let moves = self.solver.fewest_moves(&added);
            if moves.is_some_and(|moves| moves as usize != solution.len()) {
                return Some(added);
            }
        }
        None
    }

    /// Takes the hardest position and strips a spare part, in turn, for as long as the special rules matter.
    fn refine(&mut self, mut board: Board) -> Option<Find> {
        loop {
            if !self.judge.has_at_most(&board.plain(), MOST_STATES) {
                return None;
            }
            let hardest = Cluster::explore(&board).hardest()?.relabelled();
            if !self.solver.specials_matter(&hardest) {
                return None;
            }
            let solution = self.solver.solve(&hardest)?;
            let moves = solution.len() as u32;
            let is_as_good = |simpler: &Board| {
                simpler.specials().eq(hardest.specials())
                    && self.solver.fewest_moves_within(simpler, moves) == Some(moves)
            };
            match less_one_part(&hardest, moved_pieces(&solution), 0).find(is_as_good) {
                Some(simpler) => board = simpler,
                None => {
                    return (moves >= FEWEST_MOVES).then_some(Find {
                        moves,
                        board: hardest,
                    });
                }
            }
        }
    }
}

fn solves(moves: &[Move], mut board: Board) -> bool {
    moves.iter().all(|&slide| board.apply(slide).is_ok()) && board.is_solved()
}
