//! Starting a whole run from its options.

use std::collections::BTreeSet;

use engine::content::{Entry, Handle, Table};
use engine::{BadOptions, Difficulty, Options, Seed};

use super::hero::Hero;
use super::location::Location;
use super::state::Doors;
use crate::content::{Grant, Ruleset};

pub const CLASS: &str = "class";
pub const WORLD: &str = "world";
/// Ids with commas between them.
pub const SKILLS: &str = "skills";

/// What a difficulty makes of monsters' health and attack, in percent.
pub fn menace(difficulty: Difficulty) -> i32 {
    match difficulty {
        Difficulty::Easy => 94,
        Difficulty::Normal => 100,
        Difficulty::Hard => 106,
    }
}

impl Doors {
    pub(crate) fn from_options(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Self, BadOptions> {
        let difficulty = options.difficulty();
        let location = Location {
            world: chosen(&ruleset.worlds, options.get(WORLD))?,
            depth: 1,
            step: 1,
            menace: menace(difficulty),
        };
        let hero = hero_from(ruleset, options)?;
        Ok(Self::new(ruleset, seed, difficulty, hero, location, None))
    }
}

fn hero_from(ruleset: &'static Ruleset, options: &Options) -> Result<Hero, BadOptions> {
    let mut hero = Hero::new(ruleset, chosen(&ruleset.classes, options.get(CLASS))?);
    let listed = options.get(SKILLS).to_lowercase();
    let ids = listed.split(',').map(str::trim);
    let ids: BTreeSet<&str> = ids.filter(|id| !id.is_empty()).collect();
    for id in ids {
        match chosen(&ruleset.skills, id)?.grants {
            Grant::Item(item) => hero.take(item),
            Grant::Attribute(attribute) => hero.raise(attribute),
            Grant::Class(_) | Grant::World(_) => {}
        }
    }
    Ok(hero)
}

fn chosen<T: Entry>(table: &Table<T>, id: &str) -> Result<Handle<T>, BadOptions> {
    let known = table.iter().map(|entry| entry.get().id());
    table
        .named(id)
        .ok_or_else(|| BadOptions::unknown(T::KIND, id, known))
}
