//! The one hero, and all that they carry from stage to stage.

use crate::content::{Badged, HEROES, Origin, Perk, RELICS, Relic, When};
use crate::{Event, HeroCard, RelicClass};

/// So many relics of a creed complete it.
pub const CREED_SIZE: usize = 3;

#[derive(Clone)]
pub struct Hero {
    pub origin: &'static Origin,
    pub health: u32,
    pub max_health: u32,
    pub gold: u32,
    /// In the order gained, with finds and completed creeds.
    pub relics: Vec<&'static Relic>,
}

/// The heroes, for the start panel. The first is the default.
pub fn heroes() -> Vec<HeroCard> {
    let card = |origin: &'static Origin| HeroCard {
        badge: origin.badge(),
        start: Hero::new(origin).start_in_words(),
        unlocked_by: &origin.unlocked_by,
    };
    HEROES.iter().map(card).collect()
}

impl Hero {
    pub fn new(origin: &'static Origin) -> Self {
        let mut hero = Self {
            origin,
            health: origin.health,
            max_health: origin.health,
            gold: origin.gold,
            relics: Vec::new(),
        };
        for relic in origin.gear.iter().filter_map(|id| Relic::named(id)) {
            hero.gain(relic, &mut Vec::new());
        }
        hero
    }

    fn start_in_words(&self) -> String {
        let gear: Vec<&str> = self.relics.iter().map(|held| held.name.as_str()).collect();
        format!(
            "{} health, {} gold, {}.",
            self.health,
            self.gold,
            gear.join(", ")
        )
    }

    pub fn holds(&self, relic: &Relic) -> bool {
        self.relics.contains(&relic)
    }

    pub fn count(&self, class: RelicClass) -> usize {
        self.relics
            .iter()
            .filter(|held| held.class == class)
            .count()
    }

    pub fn newest(&self, class: RelicClass) -> Option<&'static Relic> {
        self.relics
            .iter()
            .copied()
            .rfind(|held| held.class == class)
    }

    pub fn with_perk(&self, perk: Perk) -> Option<&'static Relic> {
        self.relics
            .iter()
            .copied()
            .find(|held| held.perks.contains(&perk))
    }

    /// The sum of one sort of perk, named by its variant: `hero.perk(Perk::Wage)`.
    pub fn perk(&self, sort: fn(i32) -> Perk) -> i32 {
        self.relics.iter().map(|held| held.perk(sort)).sum()
    }

    pub fn of_creed(&self, creed: &str) -> usize {
        let is_member = |held: &&&Relic| held.creed.as_deref() == Some(creed);
        self.relics.iter().filter(is_member).count()
    }

    fn tier(&self) -> u8 {
        self.relics.iter().map(|held| held.tier).max().unwrap_or(0)
    }

    pub fn next_weapon(&self) -> Option<&'static Relic> {
        let tier = self.tier() + 1;
        RELICS.iter().find(|weapon| weapon.tier == tier)
    }

    /// How many times a relic's effects would count in a stage entered now.
    pub fn potency(&self, relic: &Relic, is_boss: bool) -> i32 {
        let (health, most) = (100 * self.health, self.max_health);
        match relic.when {
            None => 1,
            Some(When::Boss) => is_boss.into(),
            Some(When::Hale(percent)) => (health >= percent * most).into(),
            Some(When::Wounded(percent)) => (health <= percent * most).into(),
            Some(When::Rich(gold)) => (self.gold >= gold).into(),
            Some(When::EachCurse) => self.count(RelicClass::Cursed) as i32,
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
        self.health = health;
        events.extend((change != 0).then_some(Event::Health(change)));
    }

    /// New most health comes filled.
    pub fn grow(&mut self, amount: i32, events: &mut Vec<Event>) {
        self.max_health = self.max_health.saturating_add_signed(amount).max(1);
        self.health = (self.health.saturating_add_signed(amount.max(0))).min(self.max_health);
        events.extend((amount != 0).then_some(Event::MaxHealth(amount)));
    }

    pub fn earn(&mut self, amount: i32, events: &mut Vec<Event>) {
        self.gold = self.gold.saturating_add_signed(amount);
        events.extend((amount != 0).then_some(Event::Gold(amount)));
    }

    /// Nothing is held twice, and a weapon is taken only in place of a lesser one.
    pub fn gain(&mut self, relic: &'static Relic, events: &mut Vec<Event>) {
        if self.holds(relic) || (1..=self.tier()).contains(&relic.tier) {
            return;
        }
        self.relics.retain(|held| relic.tier == 0 || held.tier == 0);
        self.relics.push(relic);
        events.push(Event::Gained(relic.badge()));
        self.grow(relic.perk(Perk::MaxHealth), events);
        self.keep_creed(relic, events);
    }

    pub fn lose(&mut self, relic: &'static Relic, events: &mut Vec<Event>) {
        if !self.holds(relic) {
            return;
        }
        self.relics.retain(|held| *held != relic);
        events.push(Event::Lost(relic.badge()));
        self.grow(-relic.perk(Perk::MaxHealth), events);
        self.keep_creed(relic, events);
    }

    /// Gives or takes the bonus of the creed to which `member` belongs.
    fn keep_creed(&mut self, member: &Relic, events: &mut Vec<Event>) {
        match member.creed.as_deref().and_then(Relic::named) {
            Some(creed) if self.of_creed(&creed.id) >= CREED_SIZE => self.gain(creed, events),
            Some(creed) => self.lose(creed, events),
            None => {}
        }
    }
}
