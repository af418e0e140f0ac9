//! The hero's numbers and belongings, and how they grow.

use engine::Digest;
use engine::content::Handle;

use super::bar::Bar;
use crate::content::{Attribute, Class, Item, Kind, Rarity, Ruleset, Slot, Stat, Stats};
use crate::rules::combat::Matchup;
use crate::rules::event::Event;
use crate::rules::inventory::Inventory;

/// The most of a supply that the hero can have inside them.
pub const FULL: i32 = 20;
pub const POINTS_A_LEVEL: i32 = 2;

#[derive(Clone, Debug)]
pub struct Hero {
    pub class: Handle<Class>,
    pub level: i32,
    /// Towards the next level.
    pub experience: i32,
    pub points: i32,
    pub health: i32,
    pub coins: i32,
    /// None without stakes.
    pub candles: i32,
    pub pot: i32,
    /// Wins that grew the pot since the last camp or spill.
    pub streak: i32,
    pub inventory: Inventory,
    /// What potions and scrolls add to the next fight.
    pub prepared: Stats,
    /// The next foe that is not a boss is robbed without a fight.
    pub slipping: bool,
    /// In a stage that is played for tolls.
    pub bar: Option<Bar>,
    pub(crate) lasting: Stats,
    /// In a stage, rest heals no further than this share of most health, in thousandths.
    pub(crate) rest_limit: i32,
    pub(crate) attributes: [i32; 6],
    pub(super) supplies: [i32; 2],
    pub(super) worn: [Option<Handle<Item>>; 6],
    /// Talismans, and the rooms until each works again.
    pub(super) spent: Vec<(Handle<Item>, u32)>,
    /// Those that have been used on this depth.
    pub(crate) used_charms: Vec<Handle<Item>>,
    pub(crate) ruleset: &'static Ruleset,
}

impl Hero {
    pub fn new(ruleset: &'static Ruleset, class: Handle<Class>) -> Self {
        let mut hero = Self {
            class,
            level: 1,
            experience: 0,
            points: 0,
            health: 0,
            coins: 0,
            candles: 0,
            pot: 0,
            streak: 0,
            inventory: Inventory::default(),
            prepared: Stats::default(),
            slipping: false,
            bar: None,
            lasting: Stats::default(),
            rest_limit: 1000,
            attributes: [0; 6],
            supplies: <[i32; 2]>::from(ruleset.tuning.rations).map(|amount| amount.clamp(0, FULL)),
            worn: [None; 6],
            spent: Vec::new(),
            used_charms: Vec::new(),
            ruleset,
        };
        for (attribute, amount) in &class.attributes {
            hero.attributes[*attribute as usize] = *amount;
        }
        for &item in &class.kit {
            match item.slot() {
                Some(slot) => hero.worn[slot as usize] = Some(item),
                None => hero.take(item),
            }
        }
        hero.candles = hero.most_candles();
        hero.health = hero.most_health();
        hero
    }

    pub fn attribute(&self, attribute: Attribute) -> i32 {
        self.attributes[attribute as usize]
    }

    pub fn worn(&self, slot: Slot) -> Option<Handle<Item>> {
        self.worn[slot as usize]
    }

    pub fn outfit(&self) -> impl Iterator<Item = Handle<Item>> {
        self.worn.into_iter().flatten()
    }

    /// What is worn, and then what is carried.
    pub fn belongings(&self) -> impl Iterator<Item = Handle<Item>> {
        self.outfit().chain(self.inventory.items())
    }

    /// Before any charm's scaling.
    fn own_stats(&self) -> Stats {
        let mut stats = self.class.stats + self.lasting;
        stats[Stat::Health] += self.level - 1;
        for (attribute, point) in &self.ruleset.tuning.attributes {
            stats.add_times(point, self.attribute(*attribute));
        }
        stats.add_times(&self.class.per_insight, self.attribute(Attribute::Insight));
        for item in self.outfit() {
            stats += self.worth_worn(item);
        }
        for charm in self.charms() {
            stats += charm.stats;
        }
        stats
    }

    /// Everything but what is prepared for the next fight.
    pub fn stats(&self) -> Stats {
        let own = self.own_stats();
        own + self.fortunes().bonus(&own, self.charms())
    }

    /// What a charm that grows with something gives just now.
    pub fn bonus_from(&self, charm: Handle<Item>) -> Stats {
        self.fortunes().bonus(&self.own_stats(), [charm])
    }

    /// What a piece of gear gives this hero, with the class's knack for it.
    pub fn worth_worn(&self, item: Handle<Item>) -> Stats {
        match item.slot() {
            Some(Slot::Shield) => item.stats + self.class.shielded,
            _ => item.stats,
        }
    }

    pub fn fighting_stats(&self) -> Stats {
        self.stats() + self.prepared
    }

    pub fn most_health(&self) -> i32 {
        self.own_stats()[Stat::Health].max(1)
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
            self.points += POINTS_A_LEVEL;
            events.push(Event::Levelled(self.level));
        }
    }

    pub(crate) fn gain_level(&mut self) {
        self.level += 1;
        self.health += 1;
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

    pub(crate) fn take(&mut self, item: Handle<Item>) {
        match item.kind {
            Kind::Coin => self.coins += item.price,
            _ => self.inventory.add(item),
        }
    }

    /// Whether a second one would be of no use.
    pub fn has_the_only(&self, item: Handle<Item>) -> bool {
        let is_single =
            item.rarity == Rarity::Artifact || matches!(item.kind, Kind::Book | Kind::Charm);
        is_single && self.belongings().any(|held| held == item)
    }

    /// What finding an item comes to.
    pub fn would_get(&self, item: Handle<Item>) -> Handle<Item> {
        match self.has_the_only(item) {
            true => self.ruleset.consolation,
            false => item,
        }
    }

    /// With stakes no spare gear is carried, so a piece must better what is worn in some way.
    pub fn has_use_for(&self, item: Handle<Item>) -> bool {
        if self.ruleset.stakes().is_some() && item.slot().is_some() {
            let is_better = self.change_from(item).iter().any(|(_, change)| change > 0);
            return is_better && self.can_wear(item).is_ok();
        }
        !self.has_the_only(item)
    }

    pub(crate) fn digest(&self, digest: &mut Digest) {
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
            digest.text(stat.id()).number(amount);
        }
        for item in self.outfit() {
            digest.text(&item.id);
        }
        for (item, count) in self.inventory.stacks().iter().chain(&self.spent) {
            digest.text(&item.id).number(*count);
        }
        digest.number(self.slipping);
        if let Some(bar) = &self.bar {
            bar.digest(digest);
        }
    }
}
