//! Reading the tables of one edition.

use engine::Ladder;
use engine::content::{self, ContentError, Entry, Handle, Loader, Table};
use serde::de::DeserializeOwned;

use super::decree::Decree;
use super::gear::{Base, Material};
use super::heroes::{Class, Skill};
use super::items::Item;
use super::loot::Source;
use super::recipes::Recipe;
use super::rooms::Template;
use super::stage::{self, StageRules};
use super::tuning::{Stakes, Tuning};
use super::validate::validate;
use super::worlds::{DEPTHS, Monster, Rank, World};

pub(super) const ARTIFACTS: &str = "artifacts.ron";
const BASES: &str = "bases.ron";
pub(super) const CLASSES: &str = "classes.ron";
pub(super) const ITEMS: &str = "items.ron";
pub(super) const LOOT: &str = "loot.ron";
const MATERIALS: &str = "materials.ron";
pub(super) const MONSTERS: &str = "monsters/";
pub(super) const RECIPES: &str = "recipes.ron";
pub(super) const ROOMS: &str = "rooms/";
pub(super) const TUNING: &str = "tuning.ron";
pub(super) const WORLDS: &str = "worlds.ron";

const CONSOLATION: &str = "gold_coin";
/// The bases of a seasoned hero's gear.
const OUTFIT: [&str; 6] = ["sword", "buckler", "helm", "jerkin", "breeches", "boots"];
/// In percent.
const HIGHEST_GRADE: i32 = 10_000;

#[derive(Debug)]
pub struct Ruleset {
    pub tuning: Tuning,
    /// Those written out, then the artifacts, then each material's gear.
    pub items: Table<Item>,
    pub recipes: Vec<Recipe>,
    /// The first is open from the start.
    pub worlds: Table<World>,
    pub monsters: Table<Monster>,
    pub templates: Table<Template>,
    /// The first is open from the start, and plays the stages.
    pub classes: Table<Class>,
    pub skills: Table<Skill>,
    /// With these, a stage is played for tolls.
    pub(crate) stage: Option<StageRules>,
    pub(crate) ladder: Ladder<Decree>,
    pub(crate) sources: Table<Source>,
    /// Stands in for a second copy of something of which one is enough.
    pub(crate) consolation: Handle<Item>,
    /// For each depth, the plain gear of a hero who has walked down to it.
    pub(crate) outfits: Vec<Vec<Handle<Item>>>,
}

impl content::Ruleset for Ruleset {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let bases: Vec<Base> = loader.value(BASES)?;
        let materials: Vec<Material> = loader.value(MATERIALS)?;
        let items = read_items(loader, &bases, &materials)?;
        let worlds: Table<World> = loader.table(WORLDS)?;
        let ruleset = Self {
            tuning: loader.value_if_present(TUNING)?.unwrap_or_default(),
            outfits: outfits(loader, &items, &materials)?,
            consolation: required_item(loader, &items, ITEMS, CONSOLATION)?,
            sources: read_sources(loader, &items, &bases, &materials)?,
            recipes: loader.value(RECIPES)?,
            monsters: read_by_world(loader, MONSTERS, &worlds)?,
            templates: read_by_world(loader, ROOMS, &worlds)?,
            classes: loader.table(CLASSES)?,
            skills: loader.table("skills.ron")?,
            stage: stage::read(loader)?,
            ladder: Ladder::read(loader)?,
            items,
            worlds,
        };
        loader.link()?;
        validate(&ruleset, loader)?;
        if let Some(stage) = &ruleset.stage {
            stage.validate(loader)?;
        }
        Ok(ruleset)
    }
}

impl Ruleset {
    pub fn stakes(&self) -> Option<&Stakes> {
        self.tuning.stakes.as_ref()
    }

    pub fn first_class(&self) -> Handle<Class> {
        self.classes.as_slice()[0]
    }

    pub fn first_world(&self) -> Handle<World> {
        self.worlds.as_slice()[0]
    }

    /// What a monster typically guards.
    pub(crate) fn usual_prize(&self, monster: &Monster) -> Handle<Item> {
        let own = monster.prize.map(|source| source.example(monster.depth));
        own.unwrap_or(self.consolation)
    }

    pub(crate) fn natives(
        &self,
        world: Handle<World>,
        depth: u32,
        rank: Rank,
    ) -> Vec<Handle<Monster>> {
        let is_native = |monster: &Handle<Monster>| {
            monster.rank == rank && !monster.hidden && monster.lives_at(world, depth)
        };
        self.monsters.iter().filter(is_native).collect()
    }
}

fn read_items(
    loader: &mut Loader<'_>,
    bases: &[Base],
    materials: &[Material],
) -> Result<Table<Item>, ContentError> {
    let mut items: Vec<Item> = loader.value(ITEMS)?;
    for artifact in loader.value::<Vec<Item>>(ARTIFACTS)? {
        if items.iter().any(|item| item.id == artifact.id) {
            return Err(loader.fault(ARTIFACTS, &artifact.id, "id", "it is defined twice"));
        }
        items.push(artifact);
    }
    for material in materials {
        if !(1..=HIGHEST_GRADE).contains(&material.grade) {
            let cause = format!("it must be from 1 to {HIGHEST_GRADE}");
            return Err(loader.fault(MATERIALS, &material.id, "grade", &cause));
        }
        items.extend(bases.iter().map(|base| material.make(base)));
    }
    loader.define(ITEMS, items)
}

/// The tables of loot, with a source for each item and each material under its own id.
fn read_sources(
    loader: &mut Loader<'_>,
    items: &Table<Item>,
    bases: &[Base],
    materials: &[Material],
) -> Result<Table<Source>, ContentError> {
    let mut sources: Vec<Source> = loader.value(LOOT)?;
    sources.extend(items.iter().map(Source::of_item));
    for material in materials {
        let pieces = bases
            .iter()
            .filter_map(|base| items.named(&material.id_of(&base.id)));
        sources.push(Source::of_material(&material.id, pieces.collect()));
    }
    loader.define(LOOT, sources)
}

/// Each world's file in `folder`, then the common one. Seeds draw by position, so the order is a rule.
fn read_by_world<T: Entry + DeserializeOwned>(
    loader: &mut Loader<'_>,
    folder: &str,
    worlds: &Table<World>,
) -> Result<Table<T>, ContentError> {
    let mut entries: Vec<T> = Vec::new();
    for name in worlds.ids().iter().map(String::as_str).chain(["common"]) {
        entries.append(&mut loader.value(&format!("{folder}{name}.ron"))?);
    }
    loader.define(folder, entries)
}

fn outfits(
    loader: &Loader<'_>,
    items: &Table<Item>,
    materials: &[Material],
) -> Result<Vec<Vec<Handle<Item>>>, ContentError> {
    // Each depth has as many materials, and the plain one comes first.
    let to_a_depth = materials.len() / DEPTHS as usize;
    if to_a_depth == 0 {
        return Err(loader.fault(MATERIALS, "", "id", "each depth needs a material"));
    }
    let mut outfits = Vec::new();
    for plain in materials.iter().step_by(to_a_depth) {
        let mut outfit = Vec::new();
        for base in OUTFIT {
            outfit.push(required_item(loader, items, BASES, &plain.id_of(base))?);
        }
        outfits.push(outfit);
    }
    Ok(outfits)
}

/// An item that the rules name, and that `file` must therefore provide.
fn required_item(
    loader: &Loader<'_>,
    items: &Table<Item>,
    file: &str,
    id: &str,
) -> Result<Handle<Item>, ContentError> {
    let missing = || loader.fault(file, id, "id", "the rules need this item");
    items.named(id).ok_or_else(missing)
}
