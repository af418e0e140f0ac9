//! What things are worth to a bot, in a currency in which a plentiful ration is about 1.

use engine::content::Handle;

use crate::content::{DEPTHS, Effect, Item, Kind, Rarity, Stat, Stats, Supply};
use crate::rules::{CHUTE_DROP, Door, FULL, Foe, lucky_chance};
use crate::view::{Odds, View};

pub struct Prices<'a> {
    view: &'a View,
    stats: Stats,
    supplies: [f64; 2],
    /// One point of health, by the rest that it takes to heal.
    health: f64,
    pub level: f64,
    pub life: f64,
    /// Scales the reluctance to use up an item; nothing is saved in the last fight.
    pub thrift: f64,
}

impl<'a> Prices<'a> {
    pub fn new(view: &'a View) -> Self {
        let hero = &view.hero;
        let supplies = Supply::BOTH.map(|supply| 45.0 / f64::from(hero.stock(supply) + 6));
        let (room, rooms) = view
            .stage_rooms
            .unwrap_or((view.location.number(), DEPTHS * view.location.steps));
        Self {
            view,
            stats: hero.fighting_stats(),
            supplies,
            health: (supplies[0] + supplies[1]) / f64::from(hero.healing_an_hour()),
            level: if view.stage_rooms.is_some() {
                15.0
            } else {
                45.0
            },
            life: if room == rooms && view.stage_rooms.is_none() {
                10_000.0
            } else {
                1200.0
            },
            thrift: if room + 1 >= rooms { 0.0 } else { 0.5 },
        }
    }

    /// The last of the supplies are kept for walking, unless the next door is worse than hunger.
    pub fn can_afford_rest(&self, death: f64) -> bool {
        let hero = &self.view.hero;
        let cost = hero.rest_cost();
        let left = hero.stock(Supply::Food).min(hero.stock(Supply::Drink)) - cost.hours;
        let is_thrifty = cost.healed * 3 >= hero.healing_an_hour() * 2 && left >= 2;
        cost.hours > 0 && (is_thrifty || death > 0.01)
    }

    pub fn door(&self, door: &Door, odds: &Odds) -> f64 {
        let hero = &self.view.hero;
        match door {
            Door::Foe(foe) if foe.is_slipped_by(hero) => self.item(foe.prize),
            Door::Foe(foe) => self.victory(foe) - odds.loss * self.health,
            Door::Find(item) => self.item(*item),
            Door::Wares { item, price } => self.item(*item) - self.coins(*price),
            Door::Spring => self.supply(Supply::Drink, (FULL - hero.supply(Supply::Drink)).max(0)),
            Door::Chute => {
                let saved = Supply::BOTH.map(|supply| {
                    self.supply(supply, self.view.location.level().walk_cost(supply))
                });
                f64::from(CHUTE_DROP) * (saved[0] + saved[1] - self.level / 3.0)
            }
            Door::Stairs | Door::Altar | Door::Camp => 0.0,
        }
    }

    fn victory(&self, foe: &Foe) -> f64 {
        let learned =
            f64::from(foe.experience_for(&self.stats)) / f64::from(self.view.hero.next_level_at());
        let stolen = self.supply(Supply::Food, foe.stats[Stat::Thief])
            + self.supply(Supply::Drink, foe.stats[Stat::Parch]);
        let loot = foe.monster.loot.iter().map(|rule| {
            let example = rule.weights()[0].0.example(self.view.location.depth);
            let worth = if example.slot().is_some() {
                self.level / 12.0
            } else {
                self.item(example)
            };
            let draws = f64::from(rule.amount().0 + rule.amount().1) / 2.0;
            f64::from(lucky_chance(rule.chance(), &self.stats)) / 100.0 * draws * worth
        });
        learned * self.level + self.item(foe.prize) + loot.sum::<f64>() - stolen * 0.7
    }

    fn supply(&self, supply: Supply, amount: i32) -> f64 {
        self.supplies[supply as usize] * f64::from(amount)
    }

    fn coins(&self, coins: i32) -> f64 {
        f64::from(coins) * 20.0 / f64::from(self.view.hero.coins + 60)
    }

    pub fn item(&self, item: Handle<Item>) -> f64 {
        let (hero, yardstick) = (&self.view.hero, self.view.location.yardstick());
        // A level makes the hero about a fifth stronger.
        let by_gain = || hero.gain_from(item, yardstick).max(0) as f64 / 200.0 * self.level;
        match item.kind {
            _ if hero.has_the_only(item) => 0.0,
            Kind::Gear(_) if hero.can_wear(item).is_ok() => by_gain() * 0.6,
            Kind::Gear(_) => by_gain() * 0.3,
            Kind::Charm => by_gain(),
            Kind::Provision => Supply::BOTH
                .into_iter()
                .map(|supply| self.supply(supply, item.fills(supply)))
                .sum(),
            Kind::Coin => self.coins(item.price),
            _ if item.rarity == Rarity::Artifact => self.level * 1.5,
            _ => match item.effects.first() {
                Some(Effect::Heal(percent)) => {
                    self.health * f64::from(self.stats[Stat::Health] * percent) / 80.0
                }
                _ => f64::from(item.price) * 0.55,
            },
        }
    }
}
