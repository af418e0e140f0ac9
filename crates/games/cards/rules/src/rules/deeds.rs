//! What an expedition has done and met so far.

use engine::content::HandleSet;

use crate::content::{Breed, Card, Kind};

#[derive(Clone, Debug, Default)]
pub struct Deeds {
    pub turns: u32,
    pub rooms: u32,
    pub plays: u32,
    pub kills: u32,
    /// The health of all that has been killed.
    pub bounty: u32,
    /// By one card.
    pub most_kills: u32,
    pub combos: u32,
    pub reshuffles: u32,
    pub bonfires: u32,
    pub merges: u32,
    pub locks: u32,
    pub caught_thief: bool,
    pub opened_lair: bool,
    pub finds: Vec<Card>,
    pub cards_met: HandleSet<Kind>,
    pub enemies_met: HandleSet<Breed>,
}

impl Deeds {
    pub fn meet_card(&mut self, card: Card) {
        self.cards_met.insert(card.handle());
    }

    /// What was found, counted in level 1 cards.
    pub fn haul(&self) -> u32 {
        self.finds.iter().map(|card| card.copies()).sum()
    }
}
