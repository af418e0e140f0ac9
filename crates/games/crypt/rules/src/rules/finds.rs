//! Picking things up.

use grid::Point;

use super::event::Event;
use super::map::Item;
use super::state::Crypt;
use crate::content::{Stat, percent_of};

impl Crypt {
    pub(super) fn pick_up(&mut self, at: Point) {
        let Some(index) = self.floor.pickups.iter().position(|pickup| pickup.at == at) else {
            return;
        };
        let item = self.floor.pickups.remove(index).item;
        if item != Item::Gold {
            self.tell(Event::PickedUp { at, item });
        }
        match item {
            Item::Gold => self.find_gold(at, self.pile()),
            Item::Potion => self.hero.potions += 1,
            Item::Key(key) => self.hero.keys.push(key),
            Item::Weapon(weapon) => self.offer_find(weapon),
            Item::Prize => self.reward_prize(at),
        }
    }

    /// The gold in one pile on this floor.
    pub(super) fn pile(&self) -> i32 {
        4 + self.floor.number / 3
    }

    /// Gains gold, with whatever bonus applies to finds.
    pub(super) fn find_gold(&mut self, at: Point, amount: i32) {
        self.gain_gold(at, percent_of(amount, 100 + self.stat(Stat::GoldFound)));
    }

    pub(super) fn gain_gold(&mut self, at: Point, amount: i32) {
        if amount > 0 {
            self.hero.gold += amount;
            self.ledger.gold += amount;
            self.tell(Event::GoldGained { at, amount });
        }
    }
}
