//! Refusing the values that the rules could not play.

use engine::content::{ContentError, Handle, HandleSet, Loader, Table};

use super::items::{Effect, Item, Kind, Rarity};
use super::loot::{Draws, Source};
use super::ruleset::{
    ARTIFACTS, CLASSES, ITEMS, LOOT, MONSTERS, RECIPES, ROOMS, Ruleset, TUNING, WORLDS,
};
use super::stat::Stat;
use super::worlds::DEPTHS;

/// A depth has a room, a lair and a way on at least.
const STEPS: std::ops::RangeInclusive<u32> = 3..=100;
/// In percent.
const MENACE: std::ops::RangeInclusive<i32> = 1..=1000;
const MOST_WARES: usize = 6;

pub fn validate(ruleset: &Ruleset, loader: &Loader<'_>) -> Result<(), ContentError> {
    if let Some((field, cause)) = tuning_fault(ruleset) {
        return Err(loader.fault(TUNING, "", field, cause));
    }
    validate_entries(ruleset, loader)?;
    validate_sources(ruleset, loader)?;
    for item in &ruleset.items {
        if let Some((field, cause)) = item_fault(ruleset, &item) {
            let file = match item.rarity {
                Rarity::Artifact => ARTIFACTS,
                _ => ITEMS,
            };
            return Err(loader.fault(file, &item.id, field, cause));
        }
    }
    Ok(())
}

fn tuning_fault(ruleset: &Ruleset) -> Option<(&'static str, &'static str)> {
    let tuning = &ruleset.tuning;
    if !STEPS.contains(&tuning.steps) {
        return Some(("steps", "it must be from 3 to 100"));
    }
    for (field, percents) in [
        ("menace", tuning.menace),
        ("boss_menace", tuning.boss_menace),
    ] {
        if !<[i32; 3]>::from(percents)
            .iter()
            .all(|percent| MENACE.contains(percent))
        {
            return Some((field, "each must be from 1 to 1000"));
        }
    }
    let stakes = tuning.stakes.as_ref()?;
    if stakes.candles == 0 {
        return Some(("candles", "it must be 1 or more"));
    }
    if stakes.training.0 == 0 {
        return Some(("training", "a point must cost something"));
    }
    (stakes.wares.len() > MOST_WARES).then_some(("wares", "a camp sells at most 6"))
}

fn validate_entries(ruleset: &Ruleset, loader: &Loader<'_>) -> Result<(), ContentError> {
    for (file, count) in [
        (CLASSES, ruleset.classes.len()),
        (WORLDS, ruleset.worlds.len()),
    ] {
        if count == 0 {
            return Err(loader.fault(file, "", "id", "the table needs an entry"));
        }
    }
    for world in &ruleset.worlds {
        if world.depths.len() != DEPTHS as usize {
            let cause = format!("a world has {DEPTHS} depths");
            return Err(loader.fault(WORLDS, &world.id, "depths", &cause));
        }
    }
    for monster in &ruleset.monsters {
        if !(1..=DEPTHS).contains(&monster.depth) {
            let cause = format!("it must be from 1 to {DEPTHS}");
            return Err(loader.fault(MONSTERS, &monster.id, "depth", &cause));
        }
    }
    for recipe in &ruleset.recipes {
        if recipe.from.iter().all(|(_, count)| *count == 0) {
            let cause = format!("`{}` must use up a reagent", recipe.makes.id);
            return Err(loader.fault(RECIPES, "", "from", &cause));
        }
    }
    for room in &ruleset.templates {
        if room.count.0 > room.count.1 {
            return Err(loader.fault(ROOMS, &room.id, "count", "the least comes first"));
        }
    }
    Ok(())
}

/// The sources must be known to end.
fn item_fault(ruleset: &Ruleset, item: &Item) -> Option<(&'static str, &'static str)> {
    if !(0..=10_000).contains(&item.price) {
        return Some(("price", "it must be from 0 to 10000"));
    }
    if item.kind == Kind::Talisman && item.recharge == 0 {
        return Some(("recharge", "it must be 1 or more"));
    }
    if item.on.iter().any(|(_, effect)| effect.needs_dice()) {
        return Some(("on", "a trigger cannot deal or draw"));
    }
    if item
        .scales
        .iter()
        .any(|scaling| scaling.gives[Stat::Health] != 0)
    {
        return Some(("scales", "most health cannot come and go"));
    }
    // Containers open by themselves where there are stakes, and so might for ever.
    let inside = item.effects.iter().filter_map(Effect::source);
    if ruleset.stakes().is_some() && inside.into_iter().any(gives_containers) {
        return Some(("effects", "a container cannot hold another"));
    }
    None
}

fn gives_containers(source: Handle<Source>) -> bool {
    match &source.draws {
        Draws::Item(item) => item.effects.iter().any(|effect| effect.source().is_some()),
        _ => source.inner().into_iter().any(gives_containers),
    }
}

/// Refuses a source from which a draw might not come to an item.
fn validate_sources(ruleset: &Ruleset, loader: &Loader<'_>) -> Result<(), ContentError> {
    for source in &ruleset.sources {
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
    match endless_source(&ruleset.sources) {
        Some(source) => Err(loader.fault(LOOT, &source.id, "draws", "it leads into a circle")),
        None => Ok(()),
    }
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
