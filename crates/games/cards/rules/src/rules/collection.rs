//! A deck and the cards beside it. The stash at home and what is carried to a bonfire are each one of these.

use std::cmp::Reverse;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::multiset::take;
use crate::content::{Card, DECK_LIMIT, PlainCard};

/// How many cards merge into one.
pub(super) const SET: usize = 3;
/// The best deck keeps its hands full of attacks.
const MOST_SUPPORT: usize = 5;

/// Both lists are sorted, and the deck is always legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Collection {
    deck: Vec<Card>,
    spare: Vec<Card>,
}

/// Recorded in actions, so variants are append-only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// Moves a spare card into the deck.
    Add(PlainCard),
    Remove(PlainCard),
    /// Merges three like this card, which is named without its seal.
    Merge(PlainCard),
    MergeAll,
    BestDeck,
}

#[derive(Clone, Copy)]
pub(super) struct Merge {
    pub parts: [Card; SET],
    pub made: Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadEdit {
    #[error("You have no such card.")]
    Missing,
    #[error("A deck holds at most {DECK_LIMIT} cards.")]
    Full,
    #[error("A deck needs at least one attack.")]
    NoAttack,
    #[error("Merging takes three alike, below the top level.")]
    NoSet,
    #[error("That is your best deck already.")]
    AlreadyBest,
    #[error("An expedition takes at most three cards from the stash.")]
    KitFull,
}

impl Collection {
    /// A deck that is not legal is replaced by the best that the cards allow.
    pub fn new(deck: Vec<Card>, spare: Vec<Card>) -> Self {
        let mut collection = Self { deck, spare };
        collection.sort();
        if Self::check_deck(&collection.deck).is_err() {
            collection = collection.with_best_deck();
        }
        collection
    }

    pub fn check_deck(deck: &[Card]) -> Result<(), BadEdit> {
        if deck.len() > DECK_LIMIT {
            Err(BadEdit::Full)
        } else if !deck.iter().any(|card| card.is_attack()) {
            Err(BadEdit::NoAttack)
        } else {
            Ok(())
        }
    }

    pub fn deck(&self) -> &[Card] {
        &self.deck
    }

    pub fn spare(&self) -> &[Card] {
        &self.spare
    }

    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.deck.iter().chain(&self.spare).copied()
    }

    /// One unsealed card for each kind and level that can be merged now.
    pub fn sets(&self) -> Vec<Card> {
        let mut cards: Vec<Card> = self.cards().map(|card| card.with_seal(false)).collect();
        cards.sort();
        let runs = cards.chunk_by(Card::eq);
        let sets = runs.filter(|run| run.len() >= SET && run[0].raised().is_some());
        sets.map(|run| run[0]).collect()
    }

    /// Every edit that [`Collection::edit`] would accept.
    pub fn edits(&self) -> Vec<Edit> {
        let adds = self.spare.iter().map(|card| Edit::Add(card.plain()));
        let removals = self.deck.iter().map(|card| Edit::Remove(card.plain()));
        let mut edits: Vec<Edit> = adds.chain(removals).collect();
        edits.dedup();
        edits.extend(self.sets().iter().map(|card| Edit::Merge(card.plain())));
        edits.extend([Edit::MergeAll, Edit::BestDeck]);
        edits.retain(|edit| self.clone().edit(*edit).is_ok());
        edits
    }

    /// Returns the cards that merging made. A refused edit changes nothing.
    pub fn edit(&mut self, edit: Edit) -> Result<Vec<Card>, BadEdit> {
        let merges = self.apply(edit)?;
        Ok(merges.iter().map(|merge| merge.made).collect())
    }

    /// Like [`Collection::edit`], but returns the merges themselves, in order.
    pub(super) fn apply(&mut self, edit: Edit) -> Result<Vec<Merge>, BadEdit> {
        let mut next = self.clone();
        let mut merges = Vec::new();
        match edit {
            Edit::Add(card) => shift(card, &mut next.spare, &mut next.deck)?,
            Edit::Remove(card) => shift(card, &mut next.deck, &mut next.spare)?,
            Edit::Merge(card) => {
                let card = find(&self.sets(), card).ok_or(BadEdit::NoSet)?;
                merges.push(next.merge(card));
            }
            Edit::MergeAll if !self.sets().is_empty() => {
                while let Some(&card) = next.sets().first() {
                    merges.push(next.merge(card));
                }
            }
            Edit::MergeAll => return Err(BadEdit::NoSet),
            Edit::BestDeck => {
                next = self.with_best_deck();
                if next == *self {
                    return Err(BadEdit::AlreadyBest);
                }
            }
        }
        Self::check_deck(&next.deck)?;
        next.sort();
        *self = next;
        Ok(merges)
    }

    #[must_use]
    pub fn with_best_deck(&self) -> Self {
        let mut cards: Vec<Card> = self.cards().collect();
        cards.sort_by_key(|card| (Reverse(card.worth()), !card.is_sealed(), *card));
        let (mut deck, mut spare) = (Vec::new(), Vec::new());
        let mut support = 0;
        for card in cards {
            let fits = card.is_attack() || support < MOST_SUPPORT;
            if fits && card.worth() > 0 && deck.len() < DECK_LIMIT {
                support += usize::from(!card.is_attack());
                deck.push(card);
            } else {
                spare.push(card);
            }
        }
        let mut best = Self { deck, spare };
        best.sort();
        best
    }

    /// The result is sealed if any of the three was, and in the deck if any was.
    fn merge(&mut self, unsealed: Card) -> Merge {
        let sealed = unsealed.with_seal(true);
        let (mut parts, mut in_deck) = ([unsealed; SET], false);
        for (turn, part) in parts.iter_mut().enumerate() {
            // One seal is enough, so the others are spared where they can be.
            let (first, second) = if turn == 0 {
                (sealed, unsealed)
            } else {
                (unsealed, sealed)
            };
            let has_first = self.cards().any(|card| card == first);
            *part = if has_first { first } else { second };
            if !take(&mut self.spare, *part) {
                take(&mut self.deck, *part);
                in_deck = true;
            }
        }
        let raised = unsealed.at_level(unsealed.level() + 1);
        let made = raised.with_seal(parts.contains(&sealed));
        if in_deck {
            self.deck.push(made);
        } else {
            self.spare.push(made);
        }
        Merge { parts, made }
    }

    fn sort(&mut self) {
        self.deck.sort();
        self.spare.sort();
    }
}

fn find(pile: &[Card], wanted: PlainCard) -> Option<Card> {
    pile.iter().copied().find(|card| card.plain() == wanted)
}

fn shift(wanted: PlainCard, from: &mut Vec<Card>, to: &mut Vec<Card>) -> Result<(), BadEdit> {
    let card = find(from, wanted).ok_or(BadEdit::Missing)?;
    take(from, card);
    to.push(card);
    Ok(())
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add(card) => write!(f, "add {card}"),
            Self::Remove(card) => write!(f, "remove {card}"),
            Self::Merge(card) => write!(f, "merge {card}"),
            Self::MergeAll => f.write_str("merge all"),
            Self::BestDeck => f.write_str("best deck"),
        }
    }
}
