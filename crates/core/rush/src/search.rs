//! Breadth-first search over a [`Layout`], a layer at a time.
//!
//! Moves are tried in ascending order, so each state is first reached by the least of its shortest paths. That allows
//! *sleep sets*: a move is not tried where an equal or better path is known to make it. It falls asleep once an elder
//! sibling has made it, or its piece has just moved, and sleeps on for as long as it commutes with the moves made.

use crate::layout::Layout;
use crate::state_set::{StateMap, StateSet};

/// A state has fewer moves than a word has bits.
const MOST_MOVES: usize = u64::BITS as usize;

/// A state of the newest layer with moves left to try.
#[derive(Clone, Copy, Default)]
struct Branch {
    state: u64,
    legal: u64,
    awake: u64,
}

/// The buffers only grow, and are written past their live part, so that keeping an entry takes no branch.
#[derive(Clone, Default)]
pub(crate) struct Search {
    visited: StateSet,
    /// The first `len` are the states found, in order.
    states: Vec<u64>,
    len: usize,
    /// The moves asleep in each state of the newest layer.
    asleep: Vec<u64>,
    layer_starts: Vec<usize>,
    branches: Vec<Branch>,
    branch_count: usize,
}

impl Search {
    /// Begins again, with `sources` as the first layer.
    pub fn start(&mut self, sources: &[u64]) {
        self.start_with_room(sources, sources.len());
    }

    fn start_with_room(&mut self, sources: &[u64], room: usize) {
        self.visited.rebuild(sources, room + MOST_MOVES);
        self.grow_buffers();
        self.len = sources.len();
        self.states[..self.len].copy_from_slice(sources);
        self.asleep[..self.len].fill(0);
        self.layer_starts.clear();
        self.layer_starts.push(0);
    }

    /// Begins again, with `sources` whose moves in `inner` lead only to each other.
    #[cfg(not(target_family = "wasm"))]
    pub fn start_closed(&mut self, sources: &[u64], inner: u64) {
        self.start_with_room(sources, sources.len() * 5);
        self.asleep[..self.len].fill(inner);
    }

    /// Finds the moves of the newest layer, among those that `allowed` gives for each state. It stops at the first
    /// state with a move in `wanted`, and returns that state.
    #[inline]
    pub fn find_moves(
        &mut self,
        layout: &Layout,
        wanted: u64,
        allowed: impl Fn(u64) -> u64,
    ) -> Option<u64> {
        let layer = &self.states[self.layer_starts[self.depth()]..self.len];
        if self.branches.len() < layer.len() {
            self.branches.resize(layer.len(), Branch::default());
        }
        let mut count = 0;
        for (&state, &asleep) in layer.iter().zip(&self.asleep) {
            let legal = layout.moves(state) & allowed(state);
            if legal & wanted != 0 {
                return Some(state);
            }
            let awake = legal & !asleep;
            self.branches[count] = Branch {
                state,
                legal,
                awake,
            };
            count += usize::from(awake != 0);
        }
        self.branch_count = count;
        None
    }

    /// Makes the moves that [`Self::find_moves`] found, and says whether they led to a new layer.
    pub fn advance(&mut self, layout: &Layout) -> bool {
        let layer_start = self.len;
        let mut len = self.len;
        for index in 0..self.branch_count {
            if len + MOST_MOVES > self.visited.capacity() {
                self.visited.rebuild(&self.states[..len], len * 3);
                self.grow_buffers();
            }
            let Branch {
                state,
                legal,
                mut awake,
            } = self.branches[index];
            while awake != 0 {
                let bit = awake.trailing_zeros();
                awake &= awake - 1;
                let placement = layout.placement(bit);
                let child = layout.after(state, bit);
                let crossed = if state & placement.distant == 0 {
                    0
                } else {
                    placement.crossed
                };
                self.states[len] = child;
                self.asleep[len - layer_start] = legal & !awake & !crossed | placement.field;
                len += usize::from(self.visited.insert(child));
            }
        }
        self.len = len;
        if len > layer_start {
            self.layer_starts.push(layer_start);
        }
        len > layer_start
    }

    /// Adds a layer by every legal move, and says whether there was one to add.
    pub fn spread(&mut self, layout: &Layout) -> bool {
        self.find_moves(layout, 0, |_| u64::MAX);
        self.advance(layout)
    }

    /// Finds every state that can be reached from `sources`.
    pub fn flood(&mut self, layout: &Layout, sources: &[u64]) {
        self.start(sources);
        while self.spread(layout) {}
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn has_found(&self, state: u64) -> bool {
        self.visited.contains(state)
    }

    /// The number of moves from the first layer to the newest.
    pub fn depth(&self) -> usize {
        self.layer_starts.len() - 1
    }

    pub fn states(&self) -> &[u64] {
        &self.states[..self.len]
    }

    pub fn layer(&self, depth: usize) -> &[u64] {
        let end = self
            .layer_starts
            .get(depth + 1)
            .copied()
            .unwrap_or(self.len);
        &self.states[self.layer_starts[depth]..end]
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn newest_layer(&self) -> &[u64] {
        self.layer(self.depth())
    }

    /// A shortest path to `state`, which is in the newest layer. No parents are stored: a state's parent is
    /// the first of its neighbours in the layer before.
    pub fn path_to(&self, layout: &Layout, mut state: u64) -> Vec<u64> {
        let mut path = vec![state; self.depth() + 1];
        for depth in (0..self.depth()).rev() {
            let moves = layout.moves(state);
            let is_neighbour = |&&other: &&u64| {
                let moved = other & !state;
                moved & (moved - 1) == 0 && moved & moves != 0
            };
            state = *self
                .layer(depth)
                .iter()
                .find(is_neighbour)
                .expect("every state has a parent");
            path[depth] = state;
        }
        path
    }

    /// Gives up the visited set to say how deep each state lies.
    pub fn take_depths(&mut self) -> StateMap {
        let visited = std::mem::take(&mut self.visited);
        StateMap::of_layers(visited, (0..=self.depth()).map(|depth| self.layer(depth)))
    }

    fn grow_buffers(&mut self) {
        let capacity = self.visited.capacity();
        if self.states.len() < capacity {
            self.states.resize(capacity, 0);
            self.asleep.resize(capacity, 0);
        }
    }
}
