//! What the player sees. Doors hides nothing but dice not yet rolled.
//!
//! Odds and previews are worked out on request, so that a view is cheap to make.

mod json;
mod odds;

use engine::content::Handle;

pub use self::odds::{Band, Odds};
use crate::content::{Item, Rank, Ruleset};
use crate::rules::{
    Command, Door, Doors, Ending, Foe, Hero, Location, Refusal, Room, Situation, lucky_chance,
};

#[derive(Clone, Debug)]
pub struct View {
    pub ruleset: &'static Ruleset,
    pub hero: Hero,
    pub location: Location,
    pub room: Room,
    /// What a selector has laid out to choose from.
    pub offer: Vec<Handle<Item>>,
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
    pub example: Handle<Item>,
}

impl View {
    pub(crate) fn of(game: &Doors) -> Self {
        Self {
            ruleset: game.ruleset,
            hero: game.hero.clone(),
            location: game.location,
            room: game.room.clone(),
            offer: game.offer.clone(),
            ending: game.ending,
            stage_rooms: game.stage.as_ref().map(|stage| (stage.room, stage.rooms)),
        }
    }

    /// What the rules would answer.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let situation = Situation {
            hero: &self.hero,
            location: self.location,
            room: &self.room,
            offer: &self.offer,
        };
        situation.check(command)
    }

    /// The hero as they would be after `command`, leaving aside what dice would decide.
    pub fn preview(&self, command: Command) -> Option<Hero> {
        self.check(command).ok()?;
        let mut hero = self.hero.clone();
        hero.perform(command, self.location.yardstick(), &mut Vec::new());
        Some(hero)
    }

    pub fn is_upgrade(&self, item: Handle<Item>) -> bool {
        self.hero.is_upgrade(item, self.location.yardstick())
    }

    pub fn faces_boss(&self) -> bool {
        let mut foes = self.room.doors.iter().filter_map(Door::foe);
        foes.any(|foe| foe.monster.rank == Rank::Boss)
    }

    pub fn likely_loot(&self, foe: &Foe) -> Vec<LikelyLoot> {
        let stats = self.hero.fighting_stats();
        let rules = foe.monster.loot.iter().map(|rule| {
            let names: Vec<&str> = rule
                .weights()
                .iter()
                .map(|(source, _)| source.name.as_str())
                .collect();
            LikelyLoot {
                chance: lucky_chance(rule.chance(), &stats),
                amount: rule.amount(),
                name: names.join(" or "),
                example: rule.weights()[0].0.example(self.location.depth),
            }
        });
        rules.collect()
    }
}
