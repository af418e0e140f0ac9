//! Food and drink: walking and resting use them up, and provisions refill them by itself.

use super::character::{FULL, Hero};
use crate::content::{Depth, Kind, Stat, Supply, percent_of};
use crate::rules::event::{Event, RestCost};

/// What a room without a supply costs, in percent of most health.
fn toll(supply: Supply) -> i32 {
    match supply {
        Supply::Food => 8,
        Supply::Drink => 12,
    }
}

impl Hero {
    /// What has been eaten or drunk and not yet used.
    pub fn supply(&self, supply: Supply) -> i32 {
        self.supplies[supply as usize]
    }

    /// That, and all the provisions carried.
    pub fn stock(&self, supply: Supply) -> i32 {
        let provisions = self
            .inventory
            .stacks()
            .iter()
            .filter(|(item, _)| item.kind == Kind::Provision);
        let carried: i32 = provisions
            .map(|(item, count)| item.fills(supply) * count.cast_signed())
            .sum();
        self.supply(supply) + carried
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
    fn privation(&self, supply: Supply, depth: &Depth) -> i32 {
        match self.stock(supply) {
            0 if depth.walk_cost(supply) > 0 => percent_of(self.most_health(), toll(supply)).max(1),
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
        for (_, rooms) in &mut self.spent {
            *rooms -= 1;
        }
        self.spent.retain(|(_, rooms)| *rooms > 0);
        for supply in Supply::BOTH {
            let damage = self.privation(supply, depth).min(self.health);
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
                    .inventory
                    .items()
                    .filter(|item| item.kind == Kind::Provision);
                let helpful = provisions.filter(|item| item.fills(supply) > 0);
                let Some(smallest) = helpful.min_by_key(|item| item.fills(supply)) else {
                    return taken;
                };
                self.inventory.remove(smallest, 1);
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
