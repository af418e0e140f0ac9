//! Taking cards out of the stash, though they may have been merged since they set out.

use crate::Card;
use crate::card::{difference, take};
use crate::collection::Merge;

/// Cards, and the latest merges that led to them.
#[derive(Clone)]
pub struct Pile {
    cards: Vec<Card>,
    /// Oldest first.
    merges: Vec<Merge>,
}

impl Pile {
    pub fn new(cards: Vec<Card>, merges: Vec<Merge>) -> Self {
        Self { cards, merges }
    }

    /// The cards that are left, once just enough merges are undone to take out `wanted`.
    pub fn without(&self, wanted: &[Card]) -> Option<Vec<Card>> {
        let mut pile = self.clone();
        for card in wanted {
            pile.withdraw(*card)?;
        }
        Some(pile.cards)
    }

    /// The same for a stash that was saved without its merges. A merged card does not show how many
    /// seals went into it, so the wanted cards are taken as the evidence.
    pub fn without_by_inference(&self, wanted: &[Card]) -> Option<Vec<Card>> {
        let mut pile = self.clone();
        while let Some(merge) = pile.merges.pop() {
            pile.undo(merge)?;
        }
        let mut intact = difference(&pile.cards, wanted);
        let mut parts = Vec::new();
        let mut merged = difference(wanted, &pile.cards);
        merged.sort();
        // The highest go first, lest one of them be broken up for a lower.
        for card in merged.into_iter().rev() {
            break_out(card, &mut intact, &mut parts)?;
        }
        Some([intact, parts].concat())
    }

    fn withdraw(&mut self, card: Card) -> Option<()> {
        while !take(&mut self.cards, card) {
            let used_it = |merge: &Merge| merge.parts().contains(&card);
            let latest = self.merges.iter().rposition(used_it)?;
            let merge = self.merges.remove(latest);
            self.undo(merge)?;
        }
        Some(())
    }

    fn undo(&mut self, merge: Merge) -> Option<()> {
        self.withdraw(merge.made())?;
        self.cards.extend(merge.parts());
        Some(())
    }
}

/// Takes `card` out of `parts`, breaking up higher cards until it is there.
fn break_out(card: Card, intact: &mut Vec<Card>, parts: &mut Vec<Card>) -> Option<()> {
    // Only one part of a sealed card is given the seal, but any of them may have had one.
    while !take(parts, card) && !take(parts, card.with_seal(false)) {
        let Some(whole) = take_source(parts, card).or_else(|| take_source(intact, card)) else {
            return take(parts, card.with_seal(true)).then_some(());
        };
        let part = whole.at_level(whole.level() - 1);
        parts.extend([part, part.with_seal(false), part.with_seal(false)]);
    }
    Some(())
}

/// Removes the card that `part` was most likely merged into: the lowest that could hold its seal.
fn take_source(pile: &mut Vec<Card>, part: Card) -> Option<Card> {
    let is_higher = |held: &Card| held.is_same_kind(part) && held.level() > part.level();
    let higher = pile.iter().copied().filter(is_higher);
    let whole = higher.min_by_key(|held| (part.is_sealed() && !held.is_sealed(), *held))?;
    take(pile, whole);
    Some(whole)
}
