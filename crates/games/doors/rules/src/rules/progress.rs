//! What lasts between runs: achievements, the skills bought with them, and the chosen start.

use std::collections::BTreeSet;

use engine::{Game, Options, Outcome, Progress};
use serde::{Deserialize, Serialize};

use crate::content::content;
use crate::{Class, Doors, Grant, Skill, World};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Legacy {
    /// Each is one star to spend.
    achievements: BTreeSet<String>,
    skills: BTreeSet<String>,
    class: String,
    world: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Owned,
    Affordable,
    TooDear,
    /// The skill before it has not been bought.
    OutOfReach,
}

impl Legacy {
    /// Takes in achievements, whether earned in a run or unlocked for debugging.
    pub fn earn<'a>(&mut self, achievements: impl IntoIterator<Item = &'a str>) {
        self.achievements
            .extend(achievements.into_iter().map(str::to_owned));
    }

    fn owned(&self) -> impl Iterator<Item = &'static Skill> {
        content()
            .skills
            .iter()
            .filter(|skill| self.skills.contains(&skill.id))
    }

    pub fn stars(&self) -> u32 {
        let spent: u32 = self.owned().map(|skill| skill.cost).sum();
        (self.achievements.len() as u32).saturating_sub(spent)
    }

    pub fn standing(&self, skill: &Skill) -> Standing {
        match &skill.after {
            _ if self.skills.contains(&skill.id) => Standing::Owned,
            Some(before) if !self.skills.contains(before) => Standing::OutOfReach,
            _ if skill.cost > self.stars() => Standing::TooDear,
            _ => Standing::Affordable,
        }
    }

    /// Says whether it could be bought.
    pub fn buy(&mut self, skill: &Skill) -> bool {
        self.standing(skill) == Standing::Affordable && self.skills.insert(skill.id.clone())
    }

    /// Gives back every star.
    pub fn refund(&mut self) {
        self.skills.clear();
    }

    /// What no skill grants is open from the start.
    pub fn has(&self, grant: &Grant) -> bool {
        let mut granting = content()
            .skills
            .iter()
            .filter(|skill| skill.grants == *grant);
        granting.all(|skill| self.skills.contains(&skill.id))
    }

    /// The chosen class if it is open, or else the first.
    pub fn class(&self) -> &'static Class {
        let chosen = content()
            .class(&self.class)
            .filter(|class| self.has(&Grant::Class(class.id.clone())));
        chosen.unwrap_or(&content().classes[0])
    }

    pub fn world(&self) -> &'static World {
        let chosen = content()
            .world(&self.world)
            .filter(|world| self.has(&Grant::World(world.id.clone())));
        chosen.unwrap_or(&content().worlds[0])
    }

    /// Starts later runs with this class or in this world, if it is open.
    pub fn choose(&mut self, grant: &Grant) {
        match grant {
            Grant::Class(id) if self.has(grant) => self.class.clone_from(id),
            Grant::World(id) if self.has(grant) => self.world.clone_from(id),
            _ => {}
        }
    }
}

impl Progress<Doors> for Legacy {
    const VERSION: u32 = 1;

    fn begin(&self, options: &mut Options) {
        let boons = self
            .owned()
            .filter(|skill| matches!(skill.grants, Grant::Item(_) | Grant::Attribute(_)));
        let ids: Vec<&str> = boons.map(|skill| skill.id.as_str()).collect();
        options.set("skills", &ids.join(","));
        options.set("class", &self.class().id);
        options.set("world", &self.world().id);
    }

    fn settle(&mut self, game: &Doors, _outcome: &Outcome) {
        self.earn(game.report().achievements);
    }
}
