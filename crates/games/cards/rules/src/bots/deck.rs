//! Tending a deck with care.

use crate::rules::{Collection, Edit};

/// Merges wherever that leaves the best deck no worse, and then takes the best deck.
pub fn next_edit(cards: &Collection) -> Option<Edit> {
    let strength = |cards: &Collection| {
        let best = cards.with_best_deck();
        let worth: u32 = best.deck().iter().map(|card| card.worth()).sum();
        (best.deck().len(), worth)
    };
    let before = strength(cards);
    let is_gain = |edit: &Edit| {
        let mut merged = cards.clone();
        merged.edit(*edit).is_ok() && strength(&merged) >= before
    };
    let mut merges = cards
        .sets()
        .into_iter()
        .map(|card| Edit::Merge(card.plain()));
    let merge = merges.find(is_gain);
    merge.or_else(|| (cards.with_best_deck() != *cards).then_some(Edit::BestDeck))
}
