//! Every table of one edition.

use std::sync::Arc;

use engine::Ladder;
use engine::content::{self, ContentError, Handle, Loader, Table};
use serde::Deserialize;

use super::blueprint::Blueprint;
use super::decree::Decree;
use super::delve::DelveTables;
use super::drawing::{Drawing, Drawn};
use super::error::DealError;
use super::kind::Kind;
use super::kinds::{KINDS_FILE, Kinds};
use super::laws::Rule;
use super::plan::Plan;

const RULES_FILE: &str = "rules.ron";
const HALLS_FILE: &str = "halls.ron";
const LESSON_FILE: &str = "lesson.ron";
const SWITCHES_FILE: &str = "switches.ron";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Switches {
    /// The edition has delves, custom halls and puzzles, and the tables for them.
    delves: bool,
}

#[derive(Debug)]
pub struct Ruleset {
    pub kinds: &'static Kinds,
    pub rules: Table<Rule>,
    pub halls: Table<Blueprint>,
    pub great_hall: Arc<Plan>,
    /// For a short, a usual and a long stage.
    pub stage_halls: [Handle<Blueprint>; 3],
    /// The teaching board.
    pub lesson: Drawn,
    pub named: NamedKinds,
    pub delve: Option<DelveTables>,
    pub ladder: Ladder<Decree>,
}

/// The kinds that stamps and stages refer to.
#[derive(Debug)]
pub struct NamedKinds {
    pub bride: Kind,
    pub groom: Kind,
    pub egg: Kind,
    pub imp: Kind,
    pub heal: Kind,
    pub mine: Kind,
    pub heartstone: Kind,
    pub gem: Kind,
}

impl Ruleset {
    /// A hall under this edition's placement rules.
    pub fn plan(&self, blueprint: Blueprint) -> Result<Plan, DealError> {
        plan(blueprint, self.kinds, &self.rules)
    }
}

impl content::Ruleset for Ruleset {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        // Plans refer to the kinds, and a ruleset lasts as long as the program.
        let kinds: &'static Kinds = Box::leak(Box::new(Kinds::read(loader)?));
        let rules: Table<Rule> = loader.table(RULES_FILE)?;
        let halls: Table<Blueprint> = loader.table(HALLS_FILE)?;
        let lesson: Drawing = loader.value(LESSON_FILE)?;
        let switches: Switches = loader.value(SWITCHES_FILE)?;
        let delve = match switches.delves {
            true => Some(DelveTables::read(loader, kinds)?),
            false => None,
        };
        let ladder = Ladder::read(loader)?;
        loader.link()?;

        let hall = |id: &str| {
            let cause = format!("the game needs a hall `{id}`");
            halls
                .named(id)
                .ok_or_else(|| loader.fault(HALLS_FILE, "", "id", &cause))
        };
        let great_hall = Arc::new(checked_plan(loader, hall("great")?, kinds, &rules)?);
        let stage_halls = [hall("cell")?, hall("chamber")?, hall("vault")?];
        for blueprint in &halls {
            checked_plan(loader, blueprint, kinds, &rules)?;
        }
        let named = NamedKinds::find(loader, kinds)?;
        let lesson = lesson
            .read(kinds)
            .map_err(|bad| loader.fault(LESSON_FILE, "", bad.field, &bad.cause))?;
        Ok(Self {
            kinds,
            rules,
            halls,
            great_hall,
            stage_halls,
            lesson,
            named,
            delve,
            ladder,
        })
    }
}

impl NamedKinds {
    fn find(loader: &Loader<'_>, kinds: &Kinds) -> Result<Self, ContentError> {
        let kind = |id: &str| {
            let cause = format!("the game needs a kind `{id}`");
            kinds
                .named(id)
                .ok_or_else(|| loader.fault(KINDS_FILE, "", "id", &cause))
        };
        Ok(Self {
            bride: kind("bride")?,
            groom: kind("groom")?,
            egg: kind("egg")?,
            imp: kind("imp")?,
            heal: kind("heal")?,
            mine: kind("mine")?,
            heartstone: kind("heartstone")?,
            gem: kind("gem")?,
        })
    }
}

fn plan(
    blueprint: Blueprint,
    kinds: &'static Kinds,
    rules: &Table<Rule>,
) -> Result<Plan, DealError> {
    let in_force = rules.iter().filter(|rule| !blueprint.waives.contains(rule));
    let rules: Vec<_> = in_force.map(Handle::get).collect();
    let shape = blueprint.rectangle()?;
    Plan::new(blueprint, kinds, shape, &[], &rules)
}

fn checked_plan(
    loader: &Loader<'_>,
    hall: Handle<Blueprint>,
    kinds: &'static Kinds,
    rules: &Table<Rule>,
) -> Result<Plan, ContentError> {
    if let Some((field, cause)) = hall.fault() {
        return Err(loader.fault(HALLS_FILE, &hall.id, field, cause));
    }
    plan(hall.get().clone(), kinds, rules).map_err(|error| {
        let field = match error {
            DealError::Size { .. } => "width",
            _ => "roster",
        };
        loader.fault(HALLS_FILE, &hall.id, field, &error.to_string())
    })
}
