//! Finding a place for a gem.

use engine::Stream;
use rush::{EXIT_ROW, SIZE, Solver};

use super::deal::{Deal, Gem};
use crate::content::GateRules;

/// A cell that no shortest solution uncovers, and one a few moves longer does. The lane is kept clear of gems.
pub(crate) fn hide(deal: &Deal, rules: &GateRules, stream: &mut Stream) -> Option<Gem> {
    let (board, gems) = (&deal.board, &rules.gems);
    let limit = deal.par + u32::from(gems.most_extra_moves);
    let lengths = Solver::new().uncovering_lengths(board, limit);
    let mut places = Vec::new();
    for (cell, length) in (0..).zip(lengths) {
        let extra_moves = length.map_or(0, |length| length.saturating_sub(deal.par));
        let is_taken = cell / SIZE == EXIT_ROW || board.plates().any(|plate| plate == cell);
        if extra_moves > 0 && !is_taken {
            places.push(Gem {
                cell,
                extra_moves,
                mana: u32::from(gems.mana) + u32::from(gems.mana_per_move) * extra_moves,
            });
        }
    }
    // Cheap places are far commoner, and the dearer ones are the better puzzles.
    let weight = |gem: &Gem| gem.extra_moves * gem.extra_moves;
    stream.pick_weighted(&places, weight).copied()
}
