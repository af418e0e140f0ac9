//! Where each card of an expedition lies.

use engine::{Seed, Stream};
use grid::Point;
use schemars::JsonSchema;
use serde::Serialize;

use super::collection::Collection;
use super::enemy::EnemyId;
use super::multiset::take;
use crate::content::{Aim, Card, Cast, DECK_LIMIT, Effect, Fate};

pub const MOST_POWERS: usize = 3;
/// The hand is drawn up to so many cards.
pub const HAND_SIZE: usize = 4;
/// It has room for one more that is picked up.
pub const SLOTS: usize = HAND_SIZE + 1;

#[derive(Clone, Debug)]
pub struct Piles {
    /// A card keeps its slot until it leaves, but for the last, which fills the first gap.
    pub hand: [Option<Card>; SLOTS],
    /// The last is the next to be drawn.
    pub draw: Vec<Card>,
    pub discards: Vec<Card>,
    /// On the floor, oldest first.
    pub lying: Vec<Lying>,
    /// Each with the enemy that holds it.
    pub snatched: Vec<(EnemyId, Card)>,
    /// Oldest first.
    pub powers: Vec<Card>,
    /// Out of the deck until a bonfire or the next floor.
    pub resting: Vec<Card>,
    /// Loot that is not in the deck, and cannot be played.
    pub spare: Vec<Card>,
    /// Sealed one-use cards that have been used.
    pub spent: Vec<Card>,
    last_lying_id: u32,
    shuffler: Stream,
}

/// A card on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Lying {
    pub id: u32,
    pub card: Card,
    /// Its place in the chain that it was played in.
    pub link: i32,
    pub at: Point,
    /// Only a helper has any.
    pub health: i32,
}

impl Lying {
    pub fn cast(self) -> Cast {
        let Self { card, link, .. } = self;
        Cast { card, link }
    }

    pub fn is_helper(self) -> bool {
        self.health > 0
    }

    pub fn max_health(self) -> i32 {
        match &self.card.kind().fate {
            Fate::Helper { health, .. } => health.at(self.card.level()),
            _ => 0,
        }
    }
}

impl Piles {
    pub fn new(deck: &[Card], shuffler: Stream) -> Self {
        let mut piles = Self {
            hand: [None; SLOTS],
            draw: deck.to_vec(),
            discards: Vec::new(),
            lying: Vec::new(),
            snatched: Vec::new(),
            powers: Vec::new(),
            resting: Vec::new(),
            spare: Vec::new(),
            spent: Vec::new(),
            last_lying_id: 0,
            shuffler,
        };
        piles.redraw();
        piles
    }

    pub fn without_secrets(&self) -> Self {
        let mut piles = self.clone();
        piles.draw.sort_unstable();
        piles.shuffler = Seed(0).stream("shuffle", 0);
        piles
    }

    pub fn held(&self) -> impl Iterator<Item = Card> {
        self.hand.iter().flatten().copied()
    }

    pub fn deck(&self) -> impl Iterator<Item = Card> {
        let stacked = [&self.draw, &self.discards, &self.powers, &self.resting];
        let lying = self.lying.iter().map(|lying| lying.card);
        let snatched = self.snatched.iter().map(|(_, card)| *card);
        let stacked = stacked.into_iter().flatten().copied();
        self.held().chain(stacked).chain(lying).chain(snatched)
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
        self.hand = [None; SLOTS];
        for pile in [&mut self.discards, &mut self.powers, &mut self.resting] {
            pile.clear();
        }
        self.lying.clear();
        self.snatched.clear();
        self.draw = cards.deck().to_vec();
        self.spare = cards.spare().to_vec();
    }

    /// Shuffles the hand into the draw pile, and deals a new one.
    pub fn redraw(&mut self) {
        let hand = std::mem::take(&mut self.hand);
        self.draw.extend(hand.into_iter().flatten());
        self.shuffler.shuffle(&mut self.draw);
        (self.draw).sort_by_key(|card| card.has(|effect| matches!(effect, Effect::Opener)));
        self.fill_hand();
    }

    /// Deals anew from every card but the powers and those that rest. Curses are gone.
    pub fn regroup(&mut self) {
        let hand = std::mem::take(&mut self.hand);
        self.draw.extend(hand.into_iter().flatten());
        self.draw.append(&mut self.discards);
        (self.draw).extend(self.lying.drain(..).map(|lying| lying.card));
        (self.draw).extend(self.snatched.drain(..).map(|(_, card)| card));
        self.draw.retain(|card| !card.is_curse());
        self.redraw();
    }

    pub fn wake_resting(&mut self) {
        self.draw.append(&mut self.resting);
    }

    pub fn begin_floor(&mut self, shuffler: Stream) {
        self.shuffler = shuffler;
        self.wake_resting();
        self.draw.append(&mut self.powers);
        self.regroup();
    }

    /// Draws while it can.
    pub fn fill_hand(&mut self) {
        let [usual @ .., extra] = &mut self.hand;
        for slot in usual.iter_mut().filter(|slot| slot.is_none()) {
            *slot = extra.take().or_else(|| self.draw.pop());
        }
    }

    /// Into the hand, or if that is full, on top of the deck.
    pub fn catch(&mut self, card: Card) {
        match self.hand.iter_mut().find(|slot| slot.is_none()) {
            Some(slot) => *slot = Some(card),
            None => self.draw.push(card),
        }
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

    /// There is always a way on: with no attack left to draw, those that are out of reach come back.
    pub fn recover_if_unarmed(&mut self) {
        let is_armed = (self.held().chain(self.discards.iter().copied())).any(Card::is_attack);
        if !is_armed {
            let lying = self.lying.extract_if(.., |lying| lying.card.is_attack());
            self.discards.extend(lying.map(|lying| lying.card));
            (self.discards).extend(self.snatched.drain(..).map(|(_, card)| card));
        }
    }

    pub fn lay(&mut self, Cast { card, link }: Cast, at: Point) -> Lying {
        self.last_lying_id += 1;
        let mut lying = Lying {
            id: self.last_lying_id,
            card,
            link,
            at,
            health: 0,
        };
        lying.health = lying.max_health();
        self.lying.push(lying);
        lying
    }

    pub fn lying_index(&self, id: u32) -> Option<usize> {
        self.lying.iter().position(|lying| lying.id == id)
    }

    pub fn helper_at(&self, at: Point) -> Option<usize> {
        (self.lying.iter()).position(|lying| lying.at == at && lying.is_helper())
    }

    pub fn helpers(&self) -> impl Iterator<Item = &Lying> {
        self.lying.iter().filter(|lying| lying.is_helper())
    }

    /// The cards on the floor that can be picked up.
    pub fn loose(&self) -> impl Iterator<Item = &Lying> {
        self.lying.iter().filter(|lying| !lying.is_helper())
    }

    /// A find is the next card drawn if the deck has room, and says so. Keys work from anywhere.
    pub fn stow(&mut self, card: Card, has_no_limit: bool) -> bool {
        let has_room = has_no_limit || self.deck().count() < DECK_LIMIT;
        let joins_deck = has_room && !is_key(card);
        let pile = if joins_deck {
            &mut self.draw
        } else {
            &mut self.spare
        };
        pile.push(card);
        joins_deck
    }

    /// What would open a lock: a card that does so and lasts, or else a key from anywhere.
    pub fn opener(&self) -> Option<Card> {
        let is_picklock = |card: &Card| card.kind().aim == Aim::Lock && !is_key(*card);
        let unlocks = |card: &Card| card.has(|effect| matches!(effect, Effect::Unlock));
        let picklock = self.held().find(is_picklock);
        let lasting = picklock.or_else(|| self.deck().filter(unlocks).min());
        lasting.or_else(|| self.keys().next())
    }

    pub fn keys(&self) -> impl Iterator<Item = Card> {
        let carried = self.spare.iter().copied().chain(self.deck());
        carried.filter(|card| is_key(*card))
    }

    /// Takes a card from the hand, or from whichever pile it lies in.
    pub fn pull(&mut self, card: Card) {
        if let Some(slot) = self.hand.iter_mut().find(|slot| **slot == Some(card)) {
            *slot = None;
            return;
        }
        let Self {
            spare,
            discards,
            draw,
            resting,
            powers,
            ..
        } = self;
        for pile in [spare, discards, draw, resting, powers] {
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
