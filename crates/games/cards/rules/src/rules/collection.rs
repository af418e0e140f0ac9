//! A deck and the cards beside it. The stash at home and the pack at a bonfire are both one of these.

use std::cmp::Reverse;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Card;
use crate::card::take;

pub const DECK_LIMIT: usize = 20;
/// How many cards merge into one.
const SET: usize = 3;
/// The best deck keeps its hands full of attacks.
const MOST_SUPPORT: usize = 5;

/// Both lists are sorted, and the deck is always legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    deck: Vec<Card>,
    spare: Vec<Card>,
}

/// Recorded in actions, so variants are append-only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// Moves a spare card into the deck.
    Add(Card),
    Remove(Card),
    /// Merges three like this card, which is named without its seal.
    Merge(Card),
    MergeAll,
    BestDeck,
}

/// The cards that went into one merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Merge([Card; SET]);

impl Merge {
    pub fn parts(self) -> [Card; SET] {
        self.0
    }

    /// It is sealed if any part was.
    pub fn made(self) -> Card {
        let [first, ..] = self.0;
        let has_seal = self.0.iter().any(|part| part.is_sealed());
        first.at_level(first.level() + 1).with_seal(has_seal)
    }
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
        let mut edits: Vec<Edit> = self.spare.iter().copied().map(Edit::Add).collect();
        edits.extend(self.deck.iter().copied().map(Edit::Remove));
        edits.dedup();
        edits.extend(self.sets().into_iter().map(Edit::Merge));
        edits.extend([Edit::MergeAll, Edit::BestDeck]);
        edits.retain(|edit| self.clone().edit(*edit).is_ok());
        edits
    }

    /// Returns the cards that merging made. A refused edit changes nothing.
    pub fn edit(&mut self, edit: Edit) -> Result<Vec<Card>, BadEdit> {
        Ok(self.apply(edit)?.into_iter().map(Merge::made).collect())
    }

    /// Like [`Collection::edit`], but returns the merges themselves, in order.
    pub(crate) fn apply(&mut self, edit: Edit) -> Result<Vec<Merge>, BadEdit> {
        let mut next = self.clone();
        let mut merges = Vec::new();
        match edit {
            Edit::Add(card) => shift(card, &mut next.spare, &mut next.deck)?,
            Edit::Remove(card) => shift(card, &mut next.deck, &mut next.spare)?,
            Edit::Merge(card) if self.sets().contains(&card) => merges.push(next.merge(card)),
            Edit::MergeAll if !self.sets().is_empty() => {
                while let Some(&card) = next.sets().first() {
                    merges.push(next.merge(card));
                }
            }
            Edit::Merge(_) | Edit::MergeAll => return Err(BadEdit::NoSet),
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

    /// The result is in the deck if any of the three was.
    fn merge(&mut self, plain: Card) -> Merge {
        let sealed = plain.with_seal(true);
        let (mut parts, mut in_deck) = ([plain; SET], false);
        for (turn, part) in parts.iter_mut().enumerate() {
            // One seal is enough, so the others are spared where they can be.
            let wanted = if turn == 0 {
                [sealed, plain]
            } else {
                [plain, sealed]
            };
            for card in wanted {
                let was_spare = take(&mut self.spare, card);
                if was_spare || take(&mut self.deck, card) {
                    *part = card;
                    in_deck |= !was_spare;
                    break;
                }
            }
        }
        let merge = Merge(parts);
        let pile = if in_deck {
            &mut self.deck
        } else {
            &mut self.spare
        };
        pile.push(merge.made());
        merge
    }

    fn sort(&mut self) {
        self.deck.sort();
        self.spare.sort();
    }
}

fn shift(card: Card, from: &mut Vec<Card>, to: &mut Vec<Card>) -> Result<(), BadEdit> {
    take(from, card)
        .then(|| to.push(card))
        .ok_or(BadEdit::Missing)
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
