//! Where each card of an expedition lies.

use engine::Stream;

use super::collection::Collection;
use super::multiset::take;
use crate::content::{Aim, Card, DECK_LIMIT, Effect};

pub const HAND_SIZE: usize = 4;

#[derive(Clone, Debug)]
pub struct Piles {
    /// A card keeps its slot until it leaves.
    pub hand: [Option<Card>; HAND_SIZE],
    /// The last is the next to be drawn.
    pub draw: Vec<Card>,
    pub discards: Vec<Card>,
    /// Loot that is not in the deck, and cannot be played.
    pub spare: Vec<Card>,
    /// Sealed one-use cards that have been used.
    pub spent: Vec<Card>,
    shuffler: Stream,
}

impl Piles {
    pub fn new(deck: &[Card], shuffler: Stream) -> Self {
        let mut piles = Self {
            hand: [None; HAND_SIZE],
            draw: deck.to_vec(),
            discards: Vec::new(),
            spare: Vec::new(),
            spent: Vec::new(),
            shuffler,
        };
        piles.redraw();
        piles
    }

    pub fn deck(&self) -> impl Iterator<Item = Card> {
        let hand = self.hand.iter().flatten();
        hand.chain(&self.draw).chain(&self.discards).copied()
    }

    pub fn all(&self) -> impl Iterator<Item = Card> {
        let aside = self.spare.iter().chain(&self.spent);
        self.deck().chain(aside.copied())
    }

    pub fn collection(&self) -> Collection {
        Collection::new(self.deck().collect(), self.spare.clone())
    }

    /// Lays the whole deck face down, as at a bonfire.
    pub fn gather(&mut self, cards: &Collection) {
        self.hand = [None; HAND_SIZE];
        self.discards.clear();
        self.draw = cards.deck().to_vec();
        self.spare = cards.spare().to_vec();
    }

    /// Shuffles the hand into the draw pile, and deals a new one.
    pub fn redraw(&mut self) {
        let hand = std::mem::take(&mut self.hand);
        self.draw.extend(hand.into_iter().flatten());
        self.shuffler.shuffle(&mut self.draw);
        self.fill_hand();
    }

    /// Draws while it can, and says whether the hand is full.
    pub fn fill_hand(&mut self) -> bool {
        for slot in self.hand.iter_mut().filter(|slot| slot.is_none()) {
            *slot = self.draw.pop();
        }
        self.hand.iter().all(Option::is_some)
    }

    pub fn reshuffle(&mut self) {
        self.draw.append(&mut self.discards);
        self.shuffler.shuffle(&mut self.draw);
    }

    /// A reshuffle that leaves out the cards that cause it, or they would never run out.
    pub fn recall(&mut self) {
        let recalls = self.discards.extract_if(.., |card| is_recall(*card));
        let recalls = recalls.collect();
        self.reshuffle();
        self.discards = recalls;
    }

    /// Puts away a card that has been played.
    pub fn retire(&mut self, card: Card) {
        match (card.kind().once, card.is_sealed()) {
            (false, _) => self.discards.push(card),
            (true, true) => self.spent.push(card),
            (true, false) => {}
        }
    }

    /// A find is the next card drawn if the deck has room, and says so. Keys work from anywhere.
    pub fn stow(&mut self, card: Card) -> bool {
        let joins_deck = self.deck().count() < DECK_LIMIT && !is_key(card);
        let pile = if joins_deck {
            &mut self.draw
        } else {
            &mut self.spare
        };
        pile.push(card);
        joins_deck
    }

    /// What would open a lock: a picklock in the hand, or else a key from anywhere.
    pub fn opener(&self) -> Option<Card> {
        let mut hand = self.hand.into_iter().flatten();
        let picklock = hand.find(|card| card.kind().aim == Aim::Lock && !is_key(*card));
        picklock.or_else(|| self.keys().next())
    }

    pub fn keys(&self) -> impl Iterator<Item = Card> {
        let carried = self.spare.iter().copied().chain(self.deck());
        carried.filter(|card| is_key(*card))
    }

    /// Takes a card from wherever it lies.
    pub fn pull(&mut self, card: Card) {
        if let Some(slot) = self.hand.iter_mut().find(|slot| **slot == Some(card)) {
            *slot = None;
            return;
        }
        for pile in [&mut self.spare, &mut self.discards, &mut self.draw] {
            if take(pile, card) {
                return;
            }
        }
    }
}

pub fn is_recall(card: Card) -> bool {
    card.has(|effect| matches!(effect, Effect::Recall))
}

fn is_key(card: Card) -> bool {
    card.kind().aim == Aim::Lock && card.kind().once
}
