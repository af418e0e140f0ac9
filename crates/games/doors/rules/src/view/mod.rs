//! What the player sees. Doors hides nothing but dice not yet rolled.
//!
//! Odds and previews are worked out on request, so that a view is cheap to make.

mod json;
mod text;

use crate::content::{Source, content};
use crate::room::{BOSS_STEP, lucky_chance};
use crate::{Action, Door, Effect, Ending, Foe, Hero, Item, Odds, Place, Refusal, Room};

#[derive(Clone, Debug)]
pub struct View {
    pub hero: Hero,
    pub place: Place,
    pub room: Room,
    /// What a selector has laid out to choose from.
    pub offer: Vec<Item>,
    pub ending: Option<Ending>,
    /// In a stage: this room's number, and how many there are.
    pub stage_rooms: Option<(u32, u32)>,
}

/// One of a monster's loot rules, as its door shows it.
#[derive(Clone, Debug)]
pub struct LikelyLoot {
    /// In percent, with the hero's luck.
    pub chance: u32,
    pub amount: (u32, u32),
    pub name: String,
    pub example: Item,
}

impl Hero {
    pub fn odds(&self, door: &Door) -> Odds {
        match door.foe() {
            Some(foe) if !foe.is_slipped_by(self) => Odds::of(&self.against(&foe.stats)),
            _ => Odds::CERTAIN,
        }
    }
}

impl View {
    /// The one test of whether an action is legal, for the rules, the screen and the bots.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Choose(index) if usize::from(index) < self.offer.len() => Ok(()),
            Action::Choose(_) => Err(Refusal::NotOffered),
            _ if !self.offer.is_empty() => Err(Refusal::MustChoose),
            Action::Open(index) => match self.room.doors.get(usize::from(index)) {
                None => Err(Refusal::NoDoor),
                Some(Door::Wares(item)) if item.price > self.hero.coins => {
                    Err(Refusal::TooDear(item.price))
                }
                Some(_) => Ok(()),
            },
            Action::Use(item)
                if item.effects.contains(&Effect::Redeal) && self.place.step >= BOSS_STEP =>
            {
                Err(Refusal::FixedRoom)
            }
            _ => self.hero.check(action, self.place.yardstick()),
        }
    }

    /// The hero as they would be after `action`, leaving aside what dice would decide.
    pub fn preview(&self, action: Action) -> Option<Hero> {
        self.check(action).ok()?;
        let mut hero = self.hero.clone();
        hero.perform(action, self.place.yardstick(), &mut Vec::new());
        Some(hero)
    }

    pub fn is_upgrade(&self, item: Item) -> bool {
        self.hero.is_upgrade(item, self.place.yardstick())
    }

    pub fn likely_loot(&self, foe: &Foe) -> Vec<LikelyLoot> {
        let stats = self.hero.fighting_stats();
        let name = |source: &str| match content().source(source) {
            Some(Source::Item(item)) => item.name.to_lowercase(),
            Some(Source::Table(table)) => table.name.clone(),
            _ => "gear".to_owned(),
        };
        let rules = foe.monster.loot.iter().map(|rule| {
            let names: Vec<String> = rule
                .weights()
                .iter()
                .map(|(source, _)| name(source))
                .collect();
            LikelyLoot {
                chance: lucky_chance(rule.chance(), &stats),
                amount: rule.amount(),
                name: names.join(" or "),
                example: content().example(&rule.weights()[0].0, self.place.depth),
            }
        });
        rules.collect()
    }
}
