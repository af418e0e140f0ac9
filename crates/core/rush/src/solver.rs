//! Shortest solutions.

use crate::layout::Layout;
use crate::piece::bits;
use crate::search::Search;
use crate::special::{self, Rules, SpecialSearch};
use crate::{Board, CELLS, Kind, Move};

/// Finds shortest solutions. Keep one and reuse it: it allocates only when a board is its hardest so far.
///
/// Of several shortest solutions it always gives the same one, whatever the target and whatever it solved before. On a
/// special board, that is the least in the order of [`Move`]s.
#[derive(Clone, Default)]
pub struct Solver {
    layout: Layout,
    search: Search,
    special: SpecialSearch,
}

/// A kind of move that a search does without.
#[derive(Clone, Copy)]
pub(crate) enum Ban {
    /// The primary piece moving away from the exit.
    BackingUp,
    /// Any piece moving again.
    SecondMoves,
}

impl Solver {
    /// A solver with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    /// A shortest solution, or `None` if there is none. It is empty for a solved board, and unless there are plates it
    /// ends with the primary piece's slide to the exit.
    pub fn solve(&mut self, board: &Board) -> Option<Vec<Move>> {
        if !board.is_plain() {
            return self.solve_special(board, u32::MAX);
        }
        if board.is_solved() {
            return Some(Vec::new());
        }
        let clear = self.clear_way(board, u32::MAX)?;
        let mut path = self.search.path_to(&self.layout, clear);
        path.push(
            self.layout
                .after(clear, self.layout.goal().trailing_zeros()),
        );
        Some(
            path.windows(2)
                .map(|pair| self.layout.move_between(pair[0], pair[1]))
                .collect(),
        )
    }

    /// The length of a shortest solution, or `None` if there is none.
    pub fn fewest_moves(&mut self, board: &Board) -> Option<u32> {
        self.fewest_moves_within(board, u32::MAX)
    }

    /// The length of a shortest solution, if that is at most `limit`. The search goes no deeper.
    pub fn fewest_moves_within(&mut self, board: &Board, limit: u32) -> Option<u32> {
        if !board.is_plain() {
            return Some(self.solve_special(board, limit)?.len() as u32);
        }
        if board.is_solved() {
            return Some(0);
        }
        self.clear_way(board, limit)?;
        Some(self.search.depth() as u32 + 1)
    }

    /// The first move of [`Self::solve`], or `None` if the board is solved or cannot be.
    pub fn best_move(&mut self, board: &Board) -> Option<Move> {
        self.solve(board)?.first().copied()
    }

    /// The least of the shortest solutions that pass a position in which `cell` is
    /// [uncovered](Board::is_uncovered). The first and last positions count. The primary piece leaves as soon as there
    /// is an [exit move](Board::exit_move), so the detour must come before that.
    pub fn solve_uncovering(&mut self, board: &Board, cell: u8) -> Option<Vec<Move>> {
        if cell >= CELLS || board.wall_mask() >> cell & 1 == 1 {
            return None;
        }
        self.layout.load(board);
        let (rules, covering) = (Rules::new(&self.layout, board), self.layout.covering(cell));
        self.special.solve(&rules, covering, u32::MAX, |_| u64::MAX)
    }

    /// The length of [`Self::solve_uncovering`] for each cell, if that is at most `limit`.
    pub fn uncovering_lengths(
        &mut self,
        board: &Board,
        limit: u32,
    ) -> [Option<u32>; CELLS as usize] {
        self.layout.load(board);
        let mut lengths = special::uncovering_lengths(&Rules::new(&self.layout, board), limit);
        for wall in bits(board.wall_mask()) {
            lengths[usize::from(wall)] = None;
        }
        lengths
    }

    /// Whether a solvable special board needs another number of moves when any one special piece, yoke or plate is
    /// made plain, when any one rule is dropped, and when all are.
    pub fn specials_matter(&mut self, board: &Board) -> bool {
        let Some(moves) = self.fewest_moves(board) else {
            return false;
        };
        let special_pieces =
            (0..board.block_count()).filter(|&piece| board.kind(piece) != Kind::Plain);
        let mut plainer = vec![board.plain()];
        plainer.extend(board.specials().map(|special| board.without(special)));
        plainer.extend(special_pieces.map(|piece| board.with_plain(piece)));
        plainer.extend(board.plates().map(|cell| board.without_plate(cell)));
        plainer.sort_unstable();
        plainer.dedup();
        (plainer.iter()).all(|plainer| self.fewest_moves_within(plainer, moves) != Some(moves))
    }

    /// Whether an unsolved board can be solved within `limit` moves in spite of `ban`.
    pub(crate) fn can_do_without(&mut self, board: &Board, limit: u32, ban: Ban) -> bool {
        self.layout.load(board);
        let layout = &self.layout;
        let allowed = |state: u64| match ban {
            // The primary piece has the lowest field, so the bits below the lowest set one are its moves back.
            Ban::BackingUp => u64::MAX << state.trailing_zeros(),
            Ban::SecondMoves => {
                let unmoved = bits(state & layout.start());
                unmoved.fold(0, |fields, bit| fields | layout.placement(bit.into()).field)
            }
        };
        if board.is_plain() {
            find_clear_way(&mut self.search, layout, limit, allowed).is_some()
        } else {
            let rules = Rules::new(layout, board);
            self.special.solve(&rules, 0, limit, allowed).is_some()
        }
    }

    fn solve_special(&mut self, board: &Board, limit: u32) -> Option<Vec<Move>> {
        self.layout.load(board);
        let rules = Rules::new(&self.layout, board);
        self.special.solve(&rules, 0, limit, |_| u64::MAX)
    }

    fn clear_way(&mut self, board: &Board, limit: u32) -> Option<u64> {
        self.layout.load(board);
        let worthwhile = self.layout.worthwhile();
        find_clear_way(&mut self.search, &self.layout, limit, |_| worthwhile)
    }
}

/// The first state from which the primary piece can slide out, as move number `limit` at the latest.
fn find_clear_way(
    search: &mut Search,
    layout: &Layout,
    limit: u32,
    allowed: impl Fn(u64) -> u64,
) -> Option<u64> {
    if layout.goal() == 0 {
        return None;
    }
    search.start(&[layout.start()]);
    for moves in 1..=limit {
        let clear = search.find_moves(layout, layout.goal(), &allowed);
        if clear.is_some() || moves == limit || !search.advance(layout) {
            return clear;
        }
    }
    None
}
