//! The puzzles found so far, sorted into niches so that rare kinds are neither forgotten nor crowded out.

use std::collections::{BTreeMap, HashSet};

use super::Find;
use super::mutation::Dice;
use crate::Board;

/// A board that the primary piece leaves at once is no puzzle.
pub(super) const FEWEST_MOVES: u32 = 2;

/// Length, walls, blocks and cells filled.
type Niche = (u32, u8, u8, u8);

/// Each puzzle is its cluster's one hardest position, so distinct puzzles come from distinct clusters.
#[derive(Default)]
pub(super) struct Collection {
    known: HashSet<Board>,
    niches: BTreeMap<Niche, Vec<Find>>,
}

impl Collection {
    pub fn extend(&mut self, finds: impl IntoIterator<Item = Find>) {
        for find @ Find { moves, board } in finds {
            if moves >= FEWEST_MOVES && self.known.insert(board) {
                let niche = (
                    moves,
                    board.wall_count(),
                    board.block_count(),
                    board.filled_cells(),
                );
                self.niches.entry(niche).or_default().push(find);
            }
        }
    }

    pub fn len(&self) -> usize {
        self.known.len()
    }

    pub fn contains(&self, board: &Board) -> bool {
        self.known.contains(board)
    }

    /// The puzzles of each niche, in the order found.
    pub fn niches(&self) -> Vec<&[Find]> {
        self.niches.values().map(Vec::as_slice).collect()
    }

    /// Up to `wanted` puzzles, dealt from each niche in turn: all of a rare kind, and a random share of a common one.
    pub fn select(self, wanted: usize, dice: &mut Dice) -> Vec<Find> {
        let mut niches: Vec<_> = self.niches.into_values().collect();
        let mut chosen = Vec::new();
        while chosen.len() < wanted && !niches.is_empty() {
            for niche in niches.iter_mut().take(wanted - chosen.len()) {
                chosen.push(niche.swap_remove(dice.below(niche.len())));
            }
            niches.retain(|niche| !niche.is_empty());
        }
        chosen
    }
}
