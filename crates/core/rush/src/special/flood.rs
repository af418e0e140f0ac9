//! Whole layers of states under special rules: outwards from the start, or back from the solved ones.

use super::rules::Rules;
use crate::CELLS;
use crate::piece::bits;
use crate::state_set::{GrowingSet, StateMap};

pub(crate) struct Flood {
    pub visited: GrowingSet,
    /// Nearest first.
    pub states: Vec<u64>,
    pub layer_ends: Vec<usize>,
}

impl Flood {
    /// Every state that can be reached from the start.
    pub fn outwards(rules: &Rules) -> Self {
        let start = vec![rules.layout.start()];
        Self::spread(rules, start, |state| rules.moves(state), |_, _| true)
    }

    /// The states that lead to this flood's solved ones, by their distance. `admits` is asked about each, with that.
    pub fn back(&self, rules: &Rules, admits: impl Fn(u64, u32) -> bool) -> Self {
        let mut solved = self.states.clone();
        solved.retain(|&state| rules.is_solved(state));
        Self::spread(rules, solved, |state| rules.moves_back(state), admits)
    }

    pub fn layers(&self) -> impl Iterator<Item = &[u64]> {
        let starts = [0].into_iter().chain(self.layer_ends.iter().copied());
        (starts.zip(&self.layer_ends)).map(|(start, &end)| &self.states[start..end])
    }

    fn spread(
        rules: &Rules,
        mut states: Vec<u64>,
        moves: impl Fn(u64) -> u64,
        admits: impl Fn(u64, u32) -> bool,
    ) -> Self {
        let mut visited = GrowingSet::default();
        visited.clear();
        for &state in &states {
            visited.insert(state);
        }
        let mut layer_ends = Vec::new();
        let mut layer = 0..states.len();
        while !layer.is_empty() {
            layer_ends.push(layer.end);
            for index in layer.clone() {
                let from = states[index];
                for bit in bits(moves(from)) {
                    let state = rules.after(from, bit);
                    if admits(state, layer_ends.len() as u32) && visited.insert(state) {
                        states.push(state);
                    }
                }
            }
            layer = layer.end..states.len();
        }
        Self {
            visited,
            states,
            layer_ends,
        }
    }
}

/// For each cell, the length of the shortest solution within `limit` on whose way no piece is on that cell.
pub(crate) fn uncovering_lengths(rules: &Rules, limit: u32) -> [Option<u32>; CELLS as usize] {
    let moves = |state| rules.moves_until_out(state);
    let start = vec![rules.layout.start()];
    let outwards = Flood::spread(rules, start, moves, |_, depth| depth <= limit);
    let depths = StateMap::of_layers(outwards.visited.clone().into(), outwards.layers());
    let length_through = |state, distance: u32| {
        let length = u32::from(depths.get(state)?) + distance;
        (length <= limit).then_some(length)
    };
    let back = outwards.back(rules, |state, distance| {
        length_through(state, distance).is_some()
    });

    let mut lengths = [None; CELLS as usize];
    for (distance, layer) in (0..).zip(back.layers()) {
        for &state in layer {
            let length = length_through(state, distance);
            for (cell, best) in (0..).zip(&mut lengths) {
                if state & rules.layout.covering(cell) == 0 && (best.is_none() || length < *best) {
                    *best = length;
                }
            }
        }
    }
    lengths
}
