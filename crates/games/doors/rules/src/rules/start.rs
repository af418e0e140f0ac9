//! Starting a whole run from its options.

use std::collections::BTreeSet;

use engine::content::{Entry, Handle, Table};
use engine::{BadOptions, Options, Seed};

use super::dealer::Dealer;
use super::hero::Hero;
use super::location::Location;
use super::state::Doors;
use crate::content::{Decree, Grant, Ruleset, Skill};

pub const CLASS: &str = "class";
pub const WORLD: &str = "world";
/// Ids with commas between them.
pub const SKILLS: &str = "skills";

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
            steps: ruleset.tuning.steps,
            menace: ruleset.tuning.menace(difficulty),
            boss_menace: ruleset.tuning.boss_menace(difficulty),
        };
        let mut hero = Hero::new(ruleset, chosen(&ruleset.classes, options.get(CLASS))?);
        let skills = chosen_skills(ruleset, options)?;
        let mut gifts = Vec::new();
        for skill in &skills {
            match skill.grants {
                Grant::Item(item) if ruleset.stakes().is_some() => gifts.push(item),
                Grant::Item(item) => hero.take(item),
                Grant::Attribute(attribute) => hero.raise(attribute),
                Grant::Class(_) | Grant::World(_) => {}
            }
        }
        let decrees: Vec<_> = ruleset.ladder.rules(options).collect();
        for decree in &decrees {
            match decree {
                Decree::Hero(stats) => hero.lasting += *stats,
                Decree::Item(item) => _ = hero.equip(*item, None),
                Decree::Foes(..) | Decree::Law(_) => {}
            }
        }
        if options.challenge().is_some() {
            hero = hero.healed();
        }
        let mut dealer = Dealer::new(ruleset, false, seed, location);
        dealer.laws.decrees = decrees;
        dealer.laws.first_step = location.step;
        let mut game = Self::new(seed, difficulty, hero, location, dealer, None);
        game.locks = options.locks();
        game.skills = skills;
        game.unclaimed = gifts;
        game.claim_prizes(&mut Vec::new());
        Ok(game)
    }
}

/// In the order of their ids.
fn chosen_skills(ruleset: &Ruleset, options: &Options) -> Result<Vec<Handle<Skill>>, BadOptions> {
    let listed = options.get(SKILLS).to_lowercase();
    let ids = listed.split(',').map(str::trim);
    let ids: BTreeSet<&str> = ids.filter(|id| !id.is_empty()).collect();
    ids.into_iter()
        .map(|id| chosen(&ruleset.skills, id))
        .collect()
}

fn chosen<T: Entry>(table: &Table<T>, id: &str) -> Result<Handle<T>, BadOptions> {
    let known = table.iter().map(|entry| entry.get().id());
    table
        .named(id)
        .ok_or_else(|| BadOptions::unknown(T::KIND, id, known))
}
