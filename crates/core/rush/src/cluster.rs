//! Every position that can be reached from a board, with its distance to the goal.

use crate::layout::Layout;
use crate::search::Search;
use crate::special::{Flood, Rules};
use crate::state_set::StateMap;
use crate::{Board, Move};

/// All the positions that can be reached from one board, solved ones included.
///
/// Exploring costs a few times as much as one solution. After that, a distance or a hint is a look-up.
#[derive(Clone)]
pub struct Cluster {
    board: Board,
    layout: Layout,
    /// Nearest to the goal first, and last those that cannot reach it.
    states: Vec<u64>,
    /// Where the states at each distance end; empty if the cluster is unsolvable.
    layer_ends: Vec<usize>,
    depths: StateMap,
}

impl Cluster {
    /// Explores the cluster of `board`.
    pub fn explore(board: &Board) -> Self {
        let mut layout = Layout::default();
        layout.load(board);
        if !board.is_plain() {
            return Self::explore_special(board, layout);
        }
        let mut search = Search::default();
        search.flood(&layout, &[layout.start()]);

        let mut layer_ends = Vec::new();
        if flood_from_goal(&mut search, &layout) {
            let mut end = 0;
            for distance in 0..=search.depth() {
                end += search.layer(distance).len();
                layer_ends.push(end);
            }
        }
        Self {
            board: *board,
            layout,
            states: search.states().to_vec(),
            layer_ends,
            depths: search.take_depths(),
        }
    }

    fn explore_special(board: &Board, layout: Layout) -> Self {
        let rules = Rules::new(&layout, board);
        let all = Flood::outwards(&rules);
        let solvable = all.back(&rules, |state, _| all.visited.contains(state));
        let mut dead_ends = all.states;
        dead_ends.retain(|&state| !solvable.visited.contains(state));
        let layers = solvable.layers().chain([&dead_ends[..]]);
        Self {
            board: *board,
            layout,
            depths: StateMap::of_layers(all.visited.into(), layers),
            states: [solvable.states, dead_ends].concat(),
            layer_ends: solvable.layer_ends,
        }
    }

    /// The number of positions.
    pub fn size(&self) -> usize {
        self.states.len()
    }

    /// Whether any position is solved. If so, all of them can be, unless there is ice or a ratchet.
    pub fn is_solvable(&self) -> bool {
        !self.layer_ends.is_empty()
    }

    /// Whether `board` is one of the positions, with its pieces in the same order.
    pub fn contains(&self, board: &Board) -> bool {
        self.state_of(board)
            .and_then(|state| self.depths.get(state))
            .is_some()
    }

    /// The fewest moves that solve `board`, or `None` if it is unsolvable or not in the cluster.
    pub fn distance(&self, board: &Board) -> Option<u32> {
        self.distance_of(self.state_of(board)?)
    }

    /// The least move that brings `board` nearer to the goal, or `None` if it is solved, unsolvable or not in the
    /// cluster.
    pub fn best_move(&self, board: &Board) -> Option<Move> {
        let nearer = self.distance(board)?.checked_sub(1)?;
        board.moves().find(|&slide| {
            let mut next = *board;
            next.apply(slide).is_ok() && self.distance(&next) == Some(nearer)
        })
    }

    /// The greatest distance of any position, or `None` if the cluster is unsolvable.
    pub fn greatest_distance(&self) -> Option<u32> {
        (self.layer_ends.len() as u32).checked_sub(1)
    }

    /// The position farthest from the goal. A tie goes to the least in Fogleman's order.
    pub fn hardest(&self) -> Option<Board> {
        self.boards_at(self.greatest_distance()?)
            .min_by_key(Board::rank)
    }

    /// The positions that need exactly `distance` moves, in a fixed order.
    pub fn boards_at(&self, distance: u32) -> impl ExactSizeIterator<Item = Board> {
        let distance = distance as usize;
        let states = match self.layer_ends.get(distance) {
            Some(&end) if distance == 0 => &self.states[..end],
            Some(&end) => &self.states[self.layer_ends[distance - 1]..end],
            None => &[],
        };
        states.iter().map(|&state| self.board_of(state))
    }

    /// Every position with its distance, nearest to the goal first.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = (Board, Option<u32>)> {
        self.states
            .iter()
            .map(|&state| (self.board_of(state), self.distance_of(state)))
    }

    fn distance_of(&self, state: u64) -> Option<u32> {
        self.depths
            .get(state)
            .filter(|&depth| usize::from(depth) < self.layer_ends.len())
            .map(u32::from)
    }

    fn board_of(&self, state: u64) -> Board {
        self.board.with_offsets(self.layout.offsets(state))
    }

    fn state_of(&self, board: &Board) -> Option<u64> {
        let [theirs, ours] =
            [board, &self.board].map(|board| board.pieces().iter().map(|piece| piece.at(0)));
        let same_rules = board.is_part_of(&self.board) && self.board.is_part_of(board);
        if board.wall_mask() != self.board.wall_mask() || !theirs.eq(ours) || !same_rules {
            return None;
        }
        self.layout
            .state(board.pieces().iter().map(|piece| piece.offset))
    }
}

/// Given a search that has found a whole cluster, searches it again from its solved states, so that layers are
/// distances to the goal. If there are none, it leaves the search alone and returns `false`.
pub(crate) fn flood_from_goal(search: &mut Search, layout: &Layout) -> bool {
    let solved: Vec<u64> = search
        .states()
        .iter()
        .copied()
        .filter(|state| state & layout.goal() != 0)
        .collect();
    if !solved.is_empty() {
        search.flood(layout, &solved);
    }
    !solved.is_empty()
}
