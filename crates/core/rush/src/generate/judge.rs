//! From any board to its cluster's hardest position, and from there to a minimal puzzle.

use super::Find;
use crate::cluster::flood_from_goal;
use crate::layout::Layout;
use crate::pattern::moved_pieces;
use crate::piece::bits;
use crate::search::Search;
use crate::{Board, Solver};

/// What a candidate turned out to be. Each verdict passes the tests of those before it.
pub(super) enum Verdict {
    NotCanonical,
    Unsolvable,
    NotMinimal,
    Interesting(Find),
}

#[derive(Default)]
pub(super) struct Judge {
    layout: Layout,
    search: Search,
    solver: Solver,
}

impl Judge {
    /// Judges a candidate, whose walls in `frame` are no part of the puzzle.
    ///
    /// All the candidates of a cluster list their pieces in the same order, so their states can be compared as
    /// numbers. The least is canonical, and the search ends as soon as it meets a lesser one.
    pub fn judge(&mut self, candidate: &Board, frame: u64) -> Verdict {
        self.layout.load(candidate);
        let start = self.layout.start();
        if !self.flood_while(|search| search.newest_layer().iter().all(|&state| state >= start)) {
            return Verdict::NotCanonical;
        }
        let Some(hardest) = self.hardest(candidate) else {
            return Verdict::Unsolvable;
        };
        match without_a_spare_part(&mut self.solver, &hardest.board, frame) {
            Some(_) => Verdict::NotMinimal,
            None => Verdict::Interesting(hardest),
        }
    }

    /// Takes the hardest position and strips a spare part, in turn, until the puzzle is interesting. It gives up on an
    /// unsolvable board, a cluster of more than `most_states`, or a position for which `is_wanted` is false.
    pub fn refine(
        &mut self,
        mut board: Board,
        most_states: usize,
        is_wanted: impl Fn(&Find) -> bool,
    ) -> Option<Find> {
        loop {
            self.layout.load(&board);
            if self.layout.goal() == 0
                || !self.flood_while(|search| search.states().len() <= most_states)
            {
                return None;
            }
            let hardest = self.hardest(&board).filter(&is_wanted)?;
            match without_a_spare_part(&mut self.solver, &hardest.board, 0) {
                Some(simpler) => board = simpler,
                None => return Some(hardest),
            }
        }
    }

    /// Whether a plain board's cluster has no more than `most_states`.
    pub fn has_at_most(&mut self, board: &Board, most_states: usize) -> bool {
        self.layout.load(board);
        self.flood_while(|search| search.states().len() <= most_states)
    }

    /// Explores the loaded cluster while `carry_on` holds, and says whether it got to the end.
    fn flood_while(&mut self, carry_on: impl Fn(&Search) -> bool) -> bool {
        self.search.start(&[self.layout.start()]);
        while self.search.spread(&self.layout) {
            if !carry_on(&self.search) {
                return false;
            }
        }
        true
    }

    /// The hardest position of the cluster that has just been explored from `board`.
    fn hardest(&mut self, board: &Board) -> Option<Find> {
        if !flood_from_goal(&mut self.search, &self.layout) {
            return None;
        }
        let farthest = self
            .search
            .newest_layer()
            .iter()
            .map(|&state| board.with_offsets(self.layout.offsets(state)));
        Some(Find {
            moves: self.search.depth() as u32,
            board: farthest.min_by_key(Board::rank)?.relabelled(),
        })
    }
}

/// A solvable board less one wall or piece that makes no difference to its fewest moves, if it has one. The walls in
/// `frame` stay.
pub(super) fn without_a_spare_part(
    solver: &mut Solver,
    board: &Board,
    frame: u64,
) -> Option<Board> {
    let solution = solver.solve(board)?;
    let (moves, moved) = (solution.len() as u32, moved_pieces(&solution));
    with_a_part_spared(solver, board, moves, moved, frame)
}

/// The same, given the length of a shortest solution and a bit for each piece that it moves.
pub(super) fn with_a_part_spared(
    solver: &mut Solver,
    board: &Board,
    moves: u32,
    moved: u32,
    frame: u64,
) -> Option<Board> {
    let fewer = moves.checked_sub(1);
    // Taking away a piece that a shortest solution moves always saves a move.
    let mut simpler = less_one_part(board, moved, frame);
    simpler.find(|simpler| {
        fewer
            .and_then(|limit| solver.fewest_moves_within(simpler, limit))
            .is_none()
    })
}

/// The board without each of its walls and pieces in turn, but for the primary piece and those to be kept.
pub(super) fn less_one_part(
    board: &Board,
    kept_pieces: u32,
    kept_walls: u64,
) -> impl Iterator<Item = Board> {
    let walls = board.wall_mask();
    let less_a_wall =
        bits(walls & !kept_walls).map(move |cell| board.with_walls(walls ^ 1 << cell));
    let less_a_piece = (1..board.block_count())
        .filter(move |piece| kept_pieces >> piece & 1 == 0)
        .filter_map(|piece| board.lifted(piece));
    less_a_wall.chain(less_a_piece)
}
