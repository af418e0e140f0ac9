//! The one search for shortest solutions under special rules.

use super::rules::Rules;
use crate::Move;
use crate::piece::bits;
use crate::state_set::GrowingSet;

#[derive(Clone, Copy)]
struct Node {
    state: u64,
    parent: u32,
    /// The wanted cell has been uncovered, here or on the way here.
    has_uncovered: bool,
}

/// Breadth first, with moves in ascending order, so that it finds the least of the shortest solutions.
#[derive(Clone, Default)]
pub(crate) struct SpecialSearch {
    nodes: Vec<Node>,
    /// The states met before the wanted cell is uncovered, and those met after.
    visited: [GrowingSet; 2],
}

impl SpecialSearch {
    /// A shortest solution of at most `limit` moves, among those that `allowed` gives for each state. It must pass a
    /// state that has none of the placements in `covering`, and it takes the way out as soon as that is open.
    pub fn solve(
        &mut self,
        rules: &Rules,
        covering: u64,
        limit: u32,
        allowed: impl Fn(u64) -> u64,
    ) -> Option<Vec<Move>> {
        let start = rules.layout.start();
        let has_uncovered = start & covering == 0;
        if rules.is_hopeless() || rules.is_solved(start) {
            return (rules.is_solved(start) && has_uncovered).then(Vec::new);
        }
        self.visited.iter_mut().for_each(GrowingSet::clear);
        self.visited[usize::from(has_uncovered)].insert(start);
        self.nodes.clear();
        self.nodes.push(Node {
            state: start,
            parent: 0,
            has_uncovered,
        });

        let mut layer = 0..1;
        for _ in 0..limit {
            for parent in layer.clone() {
                let from = self.nodes[parent];
                for bit in bits(rules.moves_until_out(from.state) & allowed(from.state)) {
                    let state = rules.after(from.state, bit);
                    let has_uncovered = from.has_uncovered || state & covering == 0;
                    if !self.visited[usize::from(has_uncovered)].insert(state) {
                        continue;
                    }
                    let node = Node {
                        state,
                        parent: parent as u32,
                        has_uncovered,
                    };
                    if !rules.is_solved(state) {
                        self.nodes.push(node);
                    } else if has_uncovered {
                        return Some(self.moves_to(rules, node));
                    }
                }
            }
            layer = layer.end..self.nodes.len();
            if layer.is_empty() {
                break;
            }
        }
        None
    }

    fn moves_to(&self, rules: &Rules, mut node: Node) -> Vec<Move> {
        let mut moves = Vec::new();
        loop {
            let parent = self.nodes[node.parent as usize];
            moves.push(rules.layout.move_between(parent.state, node.state));
            if node.parent == 0 {
                moves.reverse();
                return moves;
            }
            node = parent;
        }
    }
}
