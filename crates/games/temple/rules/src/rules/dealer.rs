//! Choosing each chamber's board. It depends on the seed alone, never on how the last was played.

use std::collections::BTreeSet;

use engine::{Seed, Stream};
use rush::Board;

use super::deal::Deal;
use super::variation;
use crate::content::{Recipe, Ruleset};

/// Deals the cycle's chambers in order, and none twice.
#[derive(Clone)]
pub(crate) struct Dealer {
    seed: Seed,
    /// The position of the next chamber, counted from 0 through all cycles.
    next: u32,
    last: Option<Deal>,
    dealt: BTreeSet<Board>,
}

impl Dealer {
    pub fn new(seed: Seed, first_position: u32) -> Self {
        Self {
            seed,
            next: first_position,
            last: None,
            dealt: BTreeSet::new(),
        }
    }

    pub fn deal(&mut self, ruleset: &Ruleset) -> Deal {
        let cycle = self.next / ruleset.cycle_length();
        let step = &ruleset.cycle[(self.next % ruleset.cycle_length()) as usize];
        let mut stream = self.seed.stream("chamber", self.next);
        let varied = match &self.last {
            Some(last) if step.is_variation => variation::vary(last, &mut stream),
            _ => None,
        };
        let mut deal = match varied {
            Some(varied) if self.is_new(&varied.board) => varied,
            _ => self.fresh(ruleset, &step.recipe, cycle, &mut stream),
        };
        if cycle == 0 && deal.variation == step.is_variation {
            deal.idea = step.idea;
        }
        self.dealt.insert(deal.board.relabelled());
        self.last = Some(deal);
        self.next += 1;
        deal
    }

    /// Another board for the chamber that was just dealt.
    pub fn deal_again(&mut self, ruleset: &Ruleset) -> Deal {
        self.next -= 1;
        self.deal(ruleset)
    }

    fn fresh(&self, ruleset: &Ruleset, recipe: &Recipe, cycle: u32, stream: &mut Stream) -> Deal {
        let library = ruleset.library();
        for slack in 0..=u8::MAX {
            let filter = recipe.filter(cycle, ruleset.numbers.par_per_cycle, slack);
            let count = library.count(&filter);
            let first = stream.below(count.max(1));
            let unseen = (0..count)
                .filter_map(|offset| library.nth(&filter, (first + offset) % count))
                .find(|puzzle| self.is_new(&puzzle.board));
            if let Some(puzzle) = unseen {
                return Deal::plain(puzzle.board, puzzle.moves);
            }
        }
        unreachable!("the library outlasts the longest record")
    }

    fn is_new(&self, board: &Board) -> bool {
        !self.dealt.contains(&board.relabelled())
    }
}
