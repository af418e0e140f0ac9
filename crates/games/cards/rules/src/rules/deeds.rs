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
    /// Rooms whose doors were barred.
    pub cleared: u32,
    pub bosses: u32,
    /// The turn on which the hero came to this floor.
    pub floor_began: u32,
    /// Over all bosses, the turns by which each was beaten under par.
    pub turns_saved: u32,
    pub longest_chain: i32,
    /// Cards picked up from the floor.
    pub gathered: u32,
    pub most_helpers: u32,
    pub used_pit: bool,
    pub caught_thief: bool,
    pub opened_lair: bool,
    pub finds: Vec<Card>,
    /// Unsealed one-use cards that have been used.
    pub used_up: Vec<Card>,
    pub cards_met: HandleSet<Kind>,
    pub enemies_met: HandleSet<Breed>,
}

impl Deeds {
    pub fn meet_card(&mut self, card: Card) {
        self.cards_met.insert(card.handle());
    }

    /// What was found, counted in level 1 cards.
    pub fn copies_found(&self) -> u32 {
        self.finds.iter().map(|card| card.copies()).sum()
    }
}
