//! Reading the tables of one edition.

use engine::content::{self, ContentError, Entry, Handle, HandleSet, Loader, Table};
use serde::de::DeserializeOwned;

use super::gear::{Base, Material};
use super::heroes::{Class, Skill};
use super::items::{Item, Kind, Rarity};
use super::loot::{Draws, Source};
use super::recipes::Recipe;
use super::rooms::Template;
use super::worlds::{DEPTHS, Monster, Rank, World};

const ARTIFACTS: &str = "artifacts.ron";
const BASES: &str = "bases.ron";
const CLASSES: &str = "classes.ron";
const ITEMS: &str = "items.ron";
const LOOT: &str = "loot.ron";
const MATERIALS: &str = "materials.ron";
const MONSTERS: &str = "monsters/";
const ROOMS: &str = "rooms/";
const WORLDS: &str = "worlds.ron";

const CONSOLATION: &str = "gold_coin";
/// The bases of a seasoned hero's gear.
const OUTFIT: [&str; 6] = ["sword", "buckler", "helm", "jerkin", "breeches", "boots"];
/// The table of materials has a plain one for each depth, and then a finer one.
const MATERIALS_A_DEPTH: usize = 2;
/// In percent.
const HIGHEST_GRADE: i32 = 10_000;

#[derive(Debug)]
pub struct Ruleset {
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
            outfits: outfits(loader, &items, &materials)?,
            consolation: required_item(loader, &items, ITEMS, CONSOLATION)?,
            sources: read_sources(loader, &items, &bases, &materials)?,
            recipes: loader.value("recipes.ron")?,
            monsters: read_by_world(loader, MONSTERS, &worlds)?,
            templates: read_by_world(loader, ROOMS, &worlds)?,
            classes: loader.table(CLASSES)?,
            skills: loader.table("skills.ron")?,
            items,
            worlds,
        };
        loader.link()?;
        ruleset.validate_entries(loader)?;
        ruleset.validate_sources(loader)?;
        Ok(ruleset)
    }
}

impl Ruleset {
    pub fn first_class(&self) -> Handle<Class> {
        self.classes.as_slice()[0]
    }

    pub fn first_world(&self) -> Handle<World> {
        self.worlds.as_slice()[0]
    }

    pub(crate) fn natives(
        &self,
        world: Handle<World>,
        depth: u32,
        rank: Rank,
    ) -> Vec<Handle<Monster>> {
        let is_native =
            |monster: &Handle<Monster>| monster.rank == rank && monster.lives_at(world, depth);
        self.monsters.iter().filter(is_native).collect()
    }

    /// Refuses the values that the rules could not play.
    fn validate_entries(&self, loader: &Loader<'_>) -> Result<(), ContentError> {
        for (file, count) in [(CLASSES, self.classes.len()), (WORLDS, self.worlds.len())] {
            if count == 0 {
                return Err(loader.fault(file, "", "id", "the table needs an entry"));
            }
        }
        for world in &self.worlds {
            if world.depths.len() != DEPTHS as usize {
                let cause = format!("a world has {DEPTHS} depths");
                return Err(loader.fault(WORLDS, &world.id, "depths", &cause));
            }
        }
        for monster in &self.monsters {
            if !(1..=DEPTHS).contains(&monster.depth) {
                let cause = format!("it must be from 1 to {DEPTHS}");
                return Err(loader.fault(MONSTERS, &monster.id, "depth", &cause));
            }
        }
        for room in &self.templates {
            if room.count.0 > room.count.1 {
                return Err(loader.fault(ROOMS, &room.id, "count", "the least comes first"));
            }
        }
        for item in &self.items {
            if item.kind == Kind::Talisman && item.recharge == 0 {
                let file = match item.rarity {
                    Rarity::Artifact => ARTIFACTS,
                    _ => ITEMS,
                };
                return Err(loader.fault(file, &item.id, "recharge", "it must be 1 or more"));
            }
        }
        Ok(())
    }

    /// Refuses a source from which a draw might not come to an item.
    fn validate_sources(&self, loader: &Loader<'_>) -> Result<(), ContentError> {
        for source in &self.sources {
            let cause = match &source.draws {
                Draws::Weighted(entries) if entries.is_empty() => "it is empty",
                Draws::Evenly(sources) if sources.is_empty() => "it is empty",
                Draws::ByDepth(sources) if sources.len() != DEPTHS as usize => {
                    "it needs one source for each depth"
                }
                _ => continue,
            };
            return Err(loader.fault(LOOT, &source.id, "draws", cause));
        }
        match endless_source(&self.sources) {
            Some(source) => Err(loader.fault(LOOT, &source.id, "draws", "it leads into a circle")),
            None => Ok(()),
        }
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
    let mut outfits = Vec::new();
    for depth in 0..DEPTHS as usize {
        let Some(plain) = materials.get(depth * MATERIALS_A_DEPTH) else {
            return Err(loader.fault(MATERIALS, "", "id", "each depth needs two materials"));
        };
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

/// A source from which a draw could go from table to table for ever.
fn endless_source(sources: &Table<Source>) -> Option<Handle<Source>> {
    let mut finite = HandleSet::default();
    let mut unknown: Vec<Handle<Source>> = sources.iter().collect();
    loop {
        let (ending, rest): (Vec<Handle<Source>>, Vec<Handle<Source>>) = unknown
            .into_iter()
            .partition(|source| source.inner().iter().all(|inner| finite.contains(*inner)));
        if ending.is_empty() {
            return rest.first().copied();
        }
        for source in ending {
            finite.insert(source);
        }
        unknown = rest;
    }
}
