//! Finding the interesting puzzles without looking at most of the rest.
//!
//! Only solved boards are candidates, so no unsolvable cluster is explored, and most are thrown out at once for a
//! [spare piece](super::relevance). The others are grouped by what their lanes hold. A group's solved states fall into
//! *regions*, which are connected while the primary piece stays at the exit. A search from a region either meets
//! another, and the two are joined, or it has found a whole cluster with all its distances.

use super::Find;
use super::candidates::{Shard, Square};
use super::judge::with_a_part_spared;
use super::relevance::Ranges;
use crate::board::MAX_PIECES;
use crate::layout::{Layout, MOST_PIECES_UNPINNED, spans};
use crate::piece::bits;
use crate::search::Search;
use crate::{Axis, Board, EXIT_ROW, Solver};

type Region = Vec<u64>;

#[derive(Default)]
pub(super) struct Sieve {
    layout: Layout,
    search: Search,
    solver: Solver,
    ranges: Ranges,
}

impl Sieve {
    /// The interesting puzzles of a square that [`Square::solved_with`] has narrowed down.
    pub fn sift(&mut self, square: &Square) -> Vec<Find> {
        let mut candidates = Vec::new();
        square.visit(Shard::WHOLE, &mut |board| {
            self.ranges.load(board);
            if !self.ranges.always_have_a_spare() {
                candidates.push(*board);
            }
        });
        candidates.sort_by_cached_key(group_of);

        let mut finds = Vec::new();
        for group in candidates.chunk_by(|one, other| group_of(one) == group_of(other)) {
            self.layout.load(&group[0]);
            let mut regions = self.regions(group);
            // Small regions find their way to a large one sooner than it finds them.
            while let Some(smallest) = (0..regions.len()).min_by_key(|&index| regions[index].len())
            {
                let region = regions.swap_remove(smallest);
                match self.explore(&region) {
                    None => finds.extend(self.puzzle(&group[0], square.frame)),
                    Some(solved) => {
                        // If no region has it, a candidate of this cluster was thrown out, and so the cluster is.
                        if let Some(other) =
                            regions.iter_mut().find(|other| other.contains(&solved))
                        {
                            other.extend(region);
                        }
                    }
                }
            }
        }
        finds
    }

    fn regions(&mut self, group: &[Board]) -> Vec<Region> {
        let (layout, search) = (&self.layout, &mut self.search);
        let state = |board: &Board| layout.state(board.pieces().iter().map(|piece| piece.offset));
        let mut waiting: Vec<u64> = group.iter().filter_map(state).collect();
        let mut regions = Vec::new();
        while let Some(candidate) = waiting.pop() {
            search.start(&[candidate]);
            search.find_moves(layout, 0, |_| !layout.primary());
            while search.advance(layout) {
                search.find_moves(layout, 0, |_| !layout.primary());
            }
            waiting.retain(|&other| !search.has_found(other));
            regions.push(search.states().to_vec());
        }
        regions
    }

    /// Searches outwards from a region until it meets a solved state outside it, or else to the end of the cluster.
    fn explore(&mut self, region: &[u64]) -> Option<u64> {
        let (layout, search) = (&self.layout, &mut self.search);
        search.start_closed(region, !layout.primary());
        search.spread(layout);
        // The way out from the next layer leads back into the region. From any later one it cannot.
        let mut has_grown = search.spread(layout);
        while has_grown {
            if let Some(open) = search.find_moves(layout, layout.goal(), |_| u64::MAX) {
                return Some(layout.after(open, layout.goal().trailing_zeros()));
            }
            has_grown = search.advance(layout);
        }
        None
    }

    /// The least of the farthest positions. Their lowest rows count most, and those lie in a state in the same order.
    fn hardest(&self, member: &Board) -> Option<(Board, u64)> {
        let (layout, farthest) = (&self.layout, self.search.newest_layer());
        let mut low_rows = 0;
        for (piece, bit) in member.pieces().iter().zip(bits(layout.start())) {
            if piece.axis == Axis::Horizontal && piece.lane > EXIT_ROW {
                low_rows |= layout.placement(bit.into()).field;
            }
        }
        let least = farthest.iter().map(|state| state & low_rows).min()?;
        let tied = farthest.iter().filter(|&state| state & low_rows == least);
        let boards = tied.map(|&state| (member.with_offsets(layout.offsets(state)), state));
        boards.min_by_key(|(board, _)| board.rank())
    }

    /// The hardest position of the cluster that has just been explored, if it is minimal.
    fn puzzle(&mut self, member: &Board, frame: u64) -> Option<Find> {
        let (layout, search) = (&self.layout, &self.search);
        let (board, state) = self.hardest(member)?;
        self.ranges.load(&board);
        if self.ranges.have_a_spare_in(&board) {
            return None;
        }
        let path = search.path_to(layout, state);
        let never_left = path.iter().fold(state, |kept, step| kept & step);
        let has_moved = |(piece, bit): (u32, u8)| u32::from(never_left >> bit & 1 == 0) << piece;
        let moved = (0..).zip(bits(state)).map(has_moved).sum();

        let moves = search.depth() as u32;
        let simpler = with_a_part_spared(&mut self.solver, &board, moves, moved, frame);
        let board = simpler.is_none().then(|| board.relabelled())?;
        Some(Find { moves, board })
    }
}

/// Boards with the same rows share a [`Layout`] if they agree in this: the lane and length of each upright piece, and
/// on a board so full that pieces are pinned, which are.
fn group_of(board: &Board) -> (u64, Option<[(u8, u8); MAX_PIECES]>) {
    let upright = board
        .pieces()
        .iter()
        .filter(|piece| piece.axis == Axis::Vertical);
    let columns = upright.fold(1, |key, piece| {
        key << 4 | u64::from(piece.lane * 2 + piece.length - 2)
    });
    (
        columns,
        (board.block_count() > MOST_PIECES_UNPINNED).then(|| spans(board)),
    )
}
