//! The one hero, and all that they carry from stage to stage.

use std::collections::BTreeMap;

use engine::KitPiece;
use engine::content::Handle;

use super::event::Event;
use crate::content::{
    Badged, CREED_SIZE, Kind, Origin, Pack, Perk, Relic, RelicClass, Ruleset, When,
};

#[derive(Clone)]
pub struct Hero {
    pub origin: Handle<Origin>,
    pub health: u32,
    pub max_health: u32,
    pub gold: u32,
    /// In the order gained, with finds and completed creeds.
    pub relics: Vec<Handle<Relic>>,
    /// The cues that each relic has counted since it last fired.
    pub counts: BTreeMap<Handle<Relic>, u32>,
    /// What each game's last stage was left with.
    pub kits: BTreeMap<Kind, Vec<KitPiece>>,
    /// Picks that wait for the next stage.
    pub picks: u32,
    /// All the health that has been lost between stages.
    pub hurt: u32,
    /// Gold that rides on the next stage.
    pub stake: u32,
    /// Without it, any number of relics can be held.
    pub pack: Option<Pack>,
    /// The perks that locks impose.
    pub burdens: Vec<Perk>,
}

impl Hero {
    pub fn new(origin: Handle<Origin>) -> Self {
        let mut hero = Self {
            origin,
            health: origin.health,
            max_health: origin.health,
            gold: origin.gold,
            relics: Vec::new(),
            counts: BTreeMap::new(),
            kits: BTreeMap::new(),
            picks: 0,
            hurt: 0,
            stake: 0,
            pack: None,
            burdens: Vec::new(),
        };
        for relic in &origin.gear {
            hero.gain(*relic, &mut Vec::new());
        }
        hero
    }

    pub fn holds(&self, relic: Handle<Relic>) -> bool {
        self.relics.contains(&relic)
    }

    /// Its relics proper, which are neither finds, creeds nor leaks.
    pub fn dealt(&self) -> impl Iterator<Item = Handle<Relic>> {
        self.relics.iter().copied().filter(|held| held.is_dealt())
    }

    /// In the order of their slots.
    pub fn by_hand(&self) -> impl Iterator<Item = Handle<Relic>> {
        self.dealt().filter(|held| held.hand.is_some())
    }

    pub fn count(&self, class: RelicClass) -> usize {
        self.relics
            .iter()
            .filter(|held| held.class == class)
            .count()
    }

    pub fn newest(&self, class: RelicClass) -> Option<Handle<Relic>> {
        self.relics
            .iter()
            .copied()
            .rfind(|held| held.class == class)
    }

    pub fn with_perk(&self, perk: Perk) -> Option<Handle<Relic>> {
        self.relics
            .iter()
            .copied()
            .find(|held| held.perks.contains(&perk))
    }

    /// The sum of one sort of perk, named by its variant: `hero.perk(Perk::Wage)`.
    pub fn perk(&self, sort: fn(i32) -> Perk) -> i32 {
        let held: i32 = self.relics.iter().map(|held| held.perk(sort)).sum();
        held + Perk::sum(&self.burdens, sort)
    }

    pub fn of_creed(&self, creed: Handle<Relic>) -> usize {
        let relics = self.relics.iter();
        relics.filter(|held| held.creed == Some(creed)).count()
    }

    fn tier(&self) -> u8 {
        self.relics.iter().map(|held| held.tier).max().unwrap_or(0)
    }

    pub fn next_weapon(&self, ruleset: &Ruleset) -> Option<Handle<Relic>> {
        let tier = self.tier() + 1;
        ruleset.relics.iter().find(|weapon| weapon.tier == tier)
    }

    /// How many times a relic's effects count, for this hero at `health`.
    pub fn potency(&self, relic: &Relic, health: u32, is_boss: bool) -> i32 {
        let (health, most) = (100 * health, self.max_health);
        match relic.when {
            None => 1,
            Some(When::Boss) => is_boss.into(),
            Some(When::Hale(percent)) => (health >= percent * most).into(),
            Some(When::Wounded(percent)) => (health <= percent * most).into(),
            Some(When::Rich(gold)) => (self.gold >= gold).into(),
            Some(When::EachCurse) => self.count(RelicClass::Cursed) as i32,
            Some(When::Marked) => self.count(RelicClass::Leak) as i32,
        }
    }

    /// A percentage of most health, to the nearest point.
    pub fn share(&self, percent: i32) -> i32 {
        (self.max_health.cast_signed() * percent.max(0) + 50) / 100
    }

    /// Heals or hurts, but never takes the last point.
    pub fn mend(&mut self, amount: i32, events: &mut Vec<Event>) {
        let health = (self.health.saturating_add_signed(amount)).clamp(1, self.max_health);
        let change = health.cast_signed() - self.health.cast_signed();
        self.hurt += self.health.saturating_sub(health);
        self.health = health;
        if change != 0 {
            events.push(Event::Health(change));
        }
    }

    /// New most health comes filled, and health above a lower most is lost.
    pub fn grow(&mut self, amount: i32, events: &mut Vec<Event>) {
        self.max_health = self.max_health.saturating_add_signed(amount).max(1);
        self.health = self.health.saturating_add_signed(amount.max(0));
        if amount != 0 {
            events.push(Event::MaxHealth(amount));
        }
        if self.health > self.max_health {
            let excess = self.health - self.max_health;
            self.mend(-excess.cast_signed(), events);
        }
    }

    pub fn earn(&mut self, amount: i32, events: &mut Vec<Event>) {
        self.gold = self.gold.saturating_add_signed(amount);
        if amount != 0 {
            events.push(Event::Gold(amount));
        }
    }

    /// Nothing is held twice, and a weapon is taken only in place of a lesser one.
    pub fn gain(&mut self, relic: Handle<Relic>, events: &mut Vec<Event>) {
        if self.holds(relic) || (1..=self.tier()).contains(&relic.tier) {
            return;
        }
        self.relics.retain(|held| relic.tier == 0 || held.tier == 0);
        self.relics.push(relic);
        events.push(Event::Gained(relic.badge()));
        self.grow(relic.perk(Perk::MaxHealth), events);
        self.keep_creed(relic, events);
    }

    pub fn lose(&mut self, relic: Handle<Relic>, events: &mut Vec<Event>) {
        if !self.holds(relic) {
            return;
        }
        self.relics.retain(|held| *held != relic);
        self.counts.remove(&relic);
        events.push(Event::Lost(relic.badge()));
        self.grow(-relic.perk(Perk::MaxHealth), events);
        self.keep_creed(relic, events);
    }

    /// Gives or takes the bonus of the creed to which `member` belongs.
    fn keep_creed(&mut self, member: Handle<Relic>, events: &mut Vec<Event>) {
        match member.creed {
            Some(creed) if self.of_creed(creed) >= CREED_SIZE => self.gain(creed, events),
            Some(creed) => self.lose(creed, events),
            None => {}
        }
    }
}
