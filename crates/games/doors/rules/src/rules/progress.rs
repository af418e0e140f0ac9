//! What lasts between runs: achievements, the skills bought with them, and the chosen start.

use std::collections::BTreeSet;

use engine::content::Handle;
use engine::{Options, Outcome, Progress};
use serde::{Deserialize, Serialize};

use super::start::{CLASS, SKILLS, WORLD};
use super::state::Doors;
use crate::content::{Class, Grant, Ruleset, Skill, World};

/// Holds plain ids. Those that a ruleset does not know count for nothing in it, and are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Unlocks {
    /// Each is one star to spend.
    achievements: BTreeSet<String>,
    skills: BTreeSet<String>,
    class: String,
    world: String,
    /// Skills whose stars were taken back. A run that began with them is still the player's own.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    refunded: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Owned,
    Affordable,
    TooDear,
    /// The skill before it has not been bought.
    OutOfReach,
}

impl Unlocks {
    /// Takes in achievements, whether earned in a run or unlocked for debugging.
    pub fn earn<'a>(&mut self, achievements: impl IntoIterator<Item = &'a str>) {
        self.achievements
            .extend(achievements.into_iter().map(str::to_owned));
    }

    fn owns(&self, skill: Handle<Skill>) -> bool {
        self.skills.contains(&skill.id)
    }

    fn owned(&self, ruleset: &Ruleset) -> impl Iterator<Item = Handle<Skill>> {
        ruleset.skills.iter().filter(|skill| self.owns(*skill))
    }

    fn spent(&self, ruleset: &Ruleset) -> u32 {
        self.owned(ruleset).map(|skill| skill.cost).sum()
    }

    pub fn stars(&self, ruleset: &Ruleset) -> u32 {
        (self.achievements.len() as u32).saturating_sub(self.spent(ruleset))
    }

    pub fn standing(&self, ruleset: &Ruleset, skill: Handle<Skill>) -> Standing {
        match skill.after {
            _ if self.owns(skill) => Standing::Owned,
            Some(before) if !self.owns(before) => Standing::OutOfReach,
            _ if skill.cost > self.stars(ruleset) => Standing::TooDear,
            _ => Standing::Affordable,
        }
    }

    /// Says whether it could be bought.
    pub fn buy(&mut self, ruleset: &Ruleset, skill: Handle<Skill>) -> bool {
        if self.standing(ruleset, skill) != Standing::Affordable {
            return false;
        }
        self.skills.insert(skill.id.clone());
        true
    }

    /// Gives back every star.
    pub fn refund(&mut self) {
        self.refunded.append(&mut self.skills);
    }

    /// What no skill grants is open from the start.
    pub fn has(&self, ruleset: &Ruleset, grant: Grant) -> bool {
        let mut granting = ruleset.skills.iter().filter(|skill| skill.grants == grant);
        granting.all(|skill| self.owns(skill))
    }

    /// A link may name any class, world or skills. Only a start that was paid for earns stars.
    fn has_paid_for(&self, game: &Doors) -> bool {
        let start = [
            Grant::Class(game.hero.class),
            Grant::World(game.location.world),
        ];
        let skills = game.ruleset.skills.iter();
        let mut used =
            skills.filter(|skill| start.contains(&skill.grants) || game.skills.contains(skill));
        used.all(|skill| self.owns(skill) || self.refunded.contains(&skill.id))
    }

    /// The chosen class if it is open, or else the first.
    pub fn class(&self, ruleset: &Ruleset) -> Handle<Class> {
        match ruleset.classes.named(&self.class) {
            Some(class) if self.has(ruleset, Grant::Class(class)) => class,
            _ => ruleset.first_class(),
        }
    }

    pub fn world(&self, ruleset: &Ruleset) -> Handle<World> {
        match ruleset.worlds.named(&self.world) {
            Some(world) if self.has(ruleset, Grant::World(world)) => world,
            _ => ruleset.first_world(),
        }
    }

    /// Starts later runs with this class or in this world, if it is open.
    pub fn choose(&mut self, ruleset: &Ruleset, grant: Grant) {
        if !self.has(ruleset, grant) {
            return;
        }
        match grant {
            Grant::Class(class) => self.class.clone_from(&class.id),
            Grant::World(world) => self.world.clone_from(&world.id),
            Grant::Item(_) | Grant::Attribute(_) => {}
        }
    }
}

impl Progress<Doors> for Unlocks {
    const VERSION: u32 = 1;

    fn begin(&self, ruleset: &'static Ruleset, options: &mut Options) {
        let boons = self
            .owned(ruleset)
            .filter(|skill| matches!(skill.grants, Grant::Item(_) | Grant::Attribute(_)));
        let ids: Vec<&str> = boons.map(|skill| skill.get().id.as_str()).collect();
        options.set(SKILLS, &ids.join(","));
        options.set(CLASS, &self.class(ruleset).id);
        options.set(WORLD, &self.world(ruleset).id);
    }

    fn absorb(&mut self, other: &Self, ruleset: &'static Ruleset) {
        self.earn(other.achievements.iter().map(String::as_str));
        self.refunded.extend(other.refunded.iter().cloned());
        let ours = self.skills.clone();
        self.skills.extend(other.skills.iter().cloned());
        // The same star may have been spent on both devices.
        if self.spent(ruleset) > self.achievements.len() as u32 {
            self.refunded
                .extend(other.skills.difference(&ours).cloned());
            self.skills = ours;
        }
        for (chosen, theirs) in [
            (&mut self.class, &other.class),
            (&mut self.world, &other.world),
        ] {
            if chosen.is_empty() {
                chosen.clone_from(theirs);
            }
        }
    }

    fn settle(&mut self, game: &Doors, _outcome: &Outcome) {
        self.keep_earnings(game);
    }

    fn keep_earnings(&mut self, game: &Doors) -> bool {
        let before = self.achievements.len();
        if self.has_paid_for(game) {
            self.earn(game.achievements());
        }
        self.achievements.len() > before
    }
}
