//! The hero, and every change to them that needs no dice. The view previews actions with these.

mod gear;
mod pack;
mod supplies;
mod using;

pub use pack::Pack;
pub use supplies::{FULL, RestCost, Supply};

use crate::content::content;
use crate::{Attribute, Class, Event, Item, Kind, Matchup, Slot, Stat, Stats};

const POINTS_A_LEVEL: i32 = 2;

#[derive(Clone, Debug)]
pub struct Hero {
    pub class: &'static Class,
    pub level: i32,
    /// Towards the next level.
    pub experience: i32,
    pub points: i32,
    pub health: i32,
    pub coins: i32,
    pub pack: Pack,
    /// What potions and scrolls add to the next fight.
    pub prepared: Stats,
    /// The next foe that is not a boss is robbed without a fight.
    pub slipping: bool,
    pub(crate) lasting: Stats,
    /// In a stage, rest heals no further than this share of most health, in thousandths.
    pub(crate) rest_limit: i32,
    pub(crate) attributes: [i32; 6],
    supplies: [i32; 2],
    worn: [Option<Item>; 6],
    /// Talismans, and the rooms until each works again.
    spent: Vec<(Item, u32)>,
}

impl Hero {
    pub fn new(class: &'static Class) -> Self {
        let mut hero = Self {
            class,
            level: 1,
            experience: 0,
            points: 0,
            health: 0,
            coins: 0,
            pack: Pack::default(),
            prepared: Stats::default(),
            slipping: false,
            lasting: Stats::default(),
            rest_limit: 1000,
            attributes: [0; 6],
            supplies: [FULL; 2],
            worn: [None; 6],
            spent: Vec::new(),
        };
        for (attribute, amount) in &class.attributes {
            hero.attributes[*attribute as usize] = *amount;
        }
        for item in class.kit.iter().map(|id| content().known_item(id)) {
            match item.slot() {
                Some(slot) => hero.worn[slot as usize] = Some(item),
                None => hero.take(item),
            }
        }
        hero.health = hero.most_health();
        hero
    }

    pub fn attribute(&self, attribute: Attribute) -> i32 {
        self.attributes[attribute as usize]
    }

    pub fn worn(&self, slot: Slot) -> Option<Item> {
        self.worn[slot as usize]
    }

    pub fn outfit(&self) -> impl Iterator<Item = Item> {
        self.worn.into_iter().flatten()
    }

    /// Everything but what is prepared for the next fight.
    pub fn stats(&self) -> Stats {
        let mut stats = self.class.stats + self.lasting;
        stats[Stat::Health] += self.level - 1;
        for attribute in Attribute::ALL {
            for (stat, amount) in attribute.gives() {
                stats[*stat] += amount * self.attribute(attribute);
            }
        }
        stats += self
            .class
            .per_insight
            .times(self.attribute(Attribute::Insight));
        for item in self.outfit() {
            stats += self.worth_worn(item);
        }
        for charm in self.pack.items().filter(|item| item.kind == Kind::Charm) {
            stats += charm.stats;
        }
        stats
    }

    /// What a piece of gear gives this hero, with the class's knack for it.
    pub fn worth_worn(&self, item: Item) -> Stats {
        match item.slot() {
            Some(Slot::Shield) => item.stats + self.class.shielded,
            _ => item.stats,
        }
    }

    pub fn fighting_stats(&self) -> Stats {
        self.stats() + self.prepared
    }

    pub fn most_health(&self) -> i32 {
        self.stats()[Stat::Health].max(1)
    }

    pub fn against(&self, foe: &Stats) -> Matchup {
        Matchup::new(&self.fighting_stats(), self.health, foe)
    }

    pub fn next_level_at(&self) -> i32 {
        6 + 8 * self.level
    }

    pub(crate) fn gain_experience(&mut self, amount: i32, events: &mut Vec<Event>) {
        self.experience += amount;
        events.push(Event::Learned(amount));
        while self.experience >= self.next_level_at() {
            self.experience -= self.next_level_at();
            self.gain_level();
            events.push(Event::Levelled(self.level));
        }
    }

    pub(crate) fn gain_level(&mut self) {
        self.level += 1;
        self.health += 1;
        self.points += POINTS_A_LEVEL;
    }

    /// Health that an attribute adds comes filled.
    pub(crate) fn raise(&mut self, attribute: Attribute) {
        let before = self.most_health();
        self.attributes[attribute as usize] += 1;
        self.health += self.most_health() - before;
    }

    /// Says how much was healed.
    pub(crate) fn heal(&mut self, amount: i32) -> i32 {
        let healed = amount.min(self.most_health() - self.health).max(0);
        self.health += healed;
        healed
    }

    pub(crate) fn take(&mut self, item: Item) {
        match item.kind {
            Kind::Coin => self.coins += item.price,
            _ => self.pack.add(item),
        }
    }

    /// Whether a second one would be of no use.
    pub fn has_the_only(&self, item: Item) -> bool {
        let is_single = item.rarity == crate::Rarity::Artifact || item.kind == Kind::Book;
        is_single && (self.pack.count(item) > 0 || self.outfit().any(|worn| worn == item))
    }

    pub(crate) fn digest(&self, digest: &mut engine::Digest) {
        let counters = [
            self.level,
            self.experience,
            self.points,
            self.health,
            self.coins,
        ];
        for number in counters
            .into_iter()
            .chain(self.attributes)
            .chain(self.supplies)
        {
            digest.number(number);
        }
        for (stat, amount) in self.lasting.iter().chain(self.prepared.iter()) {
            digest.text(&stat.name()).number(amount);
        }
        for item in self.outfit() {
            digest.text(&item.id);
        }
        for (item, count) in self.pack.stacks().iter().chain(&self.spent) {
            digest.text(&item.id).number(*count);
        }
        digest.number(self.slipping);
    }
}
