//! The stash's cards as they are stored. A ruleset plays with those that it knows, and keeps the rest.

use serde::{Deserialize, Serialize};

use crate::content::{Card, DECK_LIMIT, PlainCard, Ruleset};
use crate::rules::collection::Collection;
use crate::rules::multiset::take;

/// A new player's cards, in every edition.
const FIRST_CARDS: [&str; 12] = [
    "slash!", "slash!", "knife!", "knife!", "lance!", "firepot!", "bolt!", "rime!", "maul!",
    "brand!", "buckler!", "salve!",
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holdings {
    deck: Vec<PlainCard>,
    spare: Vec<PlainCard>,
}

impl Default for Holdings {
    fn default() -> Self {
        let read = |text: &str| text.parse().expect("the first cards are well written");
        Self {
            deck: FIRST_CARDS.map(read).to_vec(),
            spare: Vec::new(),
        }
    }
}

impl Holdings {
    pub fn of(cards: &Collection) -> Self {
        Self {
            deck: plain(cards.deck()),
            spare: plain(cards.spare()),
        }
    }

    pub fn all(&self) -> Vec<PlainCard> {
        self.deck.iter().chain(&self.spare).copied().collect()
    }

    pub fn known(&self, ruleset: &Ruleset) -> Collection {
        Collection::new(known(ruleset, &self.deck), known(ruleset, &self.spare))
    }

    /// `cards`, and those of `owned` that the ruleset does not know. Each of the latter that is in this
    /// deck stays there, if the new one has room.
    pub fn rearranged(&self, ruleset: &Ruleset, cards: &Collection, owned: &[PlainCard]) -> Self {
        let mut next = Self::of(cards);
        let mut old_deck = self.deck.clone();
        for &card in owned.iter().filter(|card| ruleset.card(**card).is_none()) {
            let was_in_deck = take(&mut old_deck, card);
            if was_in_deck && next.deck.len() < DECK_LIMIT {
                next.deck.push(card);
            } else {
                next.spare.push(card);
            }
        }
        next
    }
}

pub fn plain(cards: &[Card]) -> Vec<PlainCard> {
    cards.iter().map(|card| card.plain()).collect()
}

pub fn known(ruleset: &Ruleset, cards: &[PlainCard]) -> Vec<Card> {
    cards
        .iter()
        .filter_map(|card| ruleset.card(*card))
        .collect()
}
