//! Taking cards out of the stash, though they may have been merged since they set out.

use serde::{Deserialize, Serialize};

use crate::content::{Card, PlainCard};
use crate::rules::collection::SET;
use crate::rules::multiset::{difference, take};

/// The cards that went into one merge at home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastMerge([PlainCard; SET]);

impl PastMerge {
    pub fn of(parts: [Card; SET]) -> Self {
        Self(parts.map(Card::plain))
    }

    fn made(self) -> PlainCard {
        let [first, ..] = self.0;
        let has_seal = self.0.iter().any(|part| part.is_sealed());
        let raised = first.with_level(first.level().saturating_add(1));
        raised.with_seal(has_seal)
    }
}

/// Cards, and the latest merges that led to them.
#[derive(Clone)]
pub struct Pile {
    cards: Vec<PlainCard>,
    /// Oldest first.
    merges: Vec<PastMerge>,
}

impl Pile {
    pub fn new(cards: Vec<PlainCard>, merges: Vec<PastMerge>) -> Self {
        Self { cards, merges }
    }

    /// The cards that are left, once just enough merges are undone to take out `wanted`.
    pub fn without(&self, wanted: &[PlainCard]) -> Option<Vec<PlainCard>> {
        let mut pile = self.clone();
        for card in wanted {
            pile.withdraw(*card)?;
        }
        Some(pile.cards)
    }

    /// The same for a stash that was saved without its merges. A merged card does not show how many
    /// seals went into it, so the wanted cards are taken as the evidence.
    pub fn without_by_inference(&self, wanted: &[PlainCard]) -> Option<Vec<PlainCard>> {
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

    fn withdraw(&mut self, card: PlainCard) -> Option<()> {
        while !take(&mut self.cards, card) {
            let used_it = |merge: &PastMerge| merge.0.contains(&card);
            let latest = self.merges.iter().rposition(used_it)?;
            let merge = self.merges.remove(latest);
            self.undo(merge)?;
        }
        Some(())
    }

    fn undo(&mut self, merge: PastMerge) -> Option<()> {
        self.withdraw(merge.made())?;
        self.cards.extend(merge.0);
        Some(())
    }
}

/// Takes `card` out of `parts`, breaking up higher cards until it is there.
fn break_out(
    card: PlainCard,
    intact: &mut Vec<PlainCard>,
    parts: &mut Vec<PlainCard>,
) -> Option<()> {
    loop {
        // Only one part of a sealed card is given the seal, but any of them may have had one.
        for wanted in [card, card.with_seal(false)] {
            if take(parts, wanted) {
                return Some(());
            }
        }
        let mut whole = take_source(parts, card);
        if whole.is_none() {
            whole = take_source(intact, card);
        }
        let Some(whole) = whole else {
            let is_there = take(parts, card.with_seal(true));
            return is_there.then_some(());
        };
        let part = whole.with_level(whole.level() - 1);
        parts.extend([part, part.with_seal(false), part.with_seal(false)]);
    }
}

/// Removes the card that `part` was most likely merged into: the lowest that could hold its seal.
fn take_source(pile: &mut Vec<PlainCard>, part: PlainCard) -> Option<PlainCard> {
    let is_higher = |held: &PlainCard| held.is_same_kind(part) && held.level() > part.level();
    let higher = pile.iter().copied().filter(is_higher);
    let whole = higher.min_by_key(|held| (part.is_sealed() && !held.is_sealed(), *held))?;
    take(pile, whole);
    Some(whole)
}
