//! Food and drink: walking and resting use them up, and the pack refills them by itself.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Hero;
use crate::stats::percent_of;
use crate::{Depth, Event, Kind, Stat};

/// The most of a supply that the hero can have inside them.
pub const FULL: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Supply {
    Food,
    Drink,
}

impl Supply {
    pub const BOTH: [Self; 2] = [Self::Food, Self::Drink];

    /// What a room without it costs, in percent of most health.
    fn toll(self) -> i32 {
        match self {
            Self::Food => 8,
            Self::Drink => 12,
        }
    }
}

impl fmt::Display for Supply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Food => "food",
            Self::Drink => "drink",
        })
    }
}

/// Each hour takes one food and one drink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RestCost {
    pub hours: i32,
    pub healed: i32,
}

impl Hero {
    /// What has been eaten or drunk and not yet used.
    pub fn supply(&self, supply: Supply) -> i32 {
        self.supplies[supply as usize]
    }

    /// That, and all the provisions in the pack.
    pub fn stock(&self, supply: Supply) -> i32 {
        let provisions = self
            .pack
            .stacks()
            .iter()
            .filter(|(item, _)| item.kind == Kind::Provision);
        let packed: i32 = provisions
            .map(|(item, count)| item.fills(supply) * count.cast_signed())
            .sum();
        self.supply(supply) + packed
    }

    pub fn healing_an_hour(&self) -> i32 {
        let stats = self.stats();
        (3 + stats[Stat::Health] / 10 + stats[Stat::Rest]).max(1)
    }

    /// A rest lasts until the hero is healed or a supply is gone.
    pub fn rest_cost(&self) -> RestCost {
        let wanted = (self.most_health() * self.rest_limit / 1000 - self.health).max(0);
        let rate = self.healing_an_hour();
        let affordable = self.stock(Supply::Food).min(self.stock(Supply::Drink));
        let hours = ((wanted + rate - 1) / rate).min(affordable);
        RestCost {
            hours,
            healed: wanted.min(hours * rate),
        }
    }

    /// The health that the walk to the next room takes for want of a supply.
    pub fn privation(&self, supply: Supply) -> i32 {
        match self.stock(supply) {
            0 => percent_of(self.most_health(), supply.toll()).max(1),
            _ => 0,
        }
    }

    pub(crate) fn rest(&mut self, events: &mut Vec<Event>) {
        let cost = self.rest_cost();
        for supply in Supply::BOTH {
            self.use_up(supply, cost.hours, events);
        }
        self.heal(cost.healed);
        events.push(Event::Rested(cost));
    }

    /// Pays for the walk to the next room, and names the want that killed the hero, if one did.
    pub(crate) fn walk(&mut self, depth: &Depth, events: &mut Vec<Event>) -> Option<Supply> {
        self.spent.retain_mut(|(_, rooms)| {
            *rooms -= 1;
            *rooms > 0
        });
        for supply in Supply::BOTH {
            let damage = self.privation(supply).min(self.health);
            self.use_up(supply, depth.walk_cost(supply), events);
            if damage > 0 {
                self.health -= damage;
                events.push(Event::Wanted { supply, damage });
            }
            if self.health == 0 {
                return Some(supply);
            }
        }
        None
    }

    pub(crate) fn ration(&mut self, supply: Supply, amount: i32) {
        self.supplies[supply as usize] = amount.max(0);
    }

    pub(crate) fn fill(&mut self, supply: Supply, amount: i32) {
        let held = self.supply(supply);
        self.supplies[supply as usize] = (held + amount).clamp(0, FULL.max(held));
    }

    /// Takes up to `amount`, opening the smallest provisions as needed, and says how much it took.
    pub(crate) fn use_up(&mut self, supply: Supply, amount: i32, events: &mut Vec<Event>) -> i32 {
        for taken in 0..amount {
            if self.supply(supply) == 0 {
                let provisions = self
                    .pack
                    .items()
                    .filter(|item| item.kind == Kind::Provision);
                let helpful = provisions.filter(|item| item.fills(supply) > 0);
                let Some(smallest) = helpful.min_by_key(|item| item.fills(supply)) else {
                    return taken;
                };
                self.pack.remove(smallest, 1);
                // Nothing is spilt, so that the stock shown is the stock there is.
                for either in Supply::BOTH {
                    self.supplies[either as usize] += smallest.fills(either);
                }
                events.push(Event::Used(smallest));
            }
            self.supplies[supply as usize] -= 1;
        }
        amount
    }
}
