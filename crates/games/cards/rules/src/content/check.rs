//! Faults in the tables that do not stop them from loading.

use engine::content::Handle;

use super::breed::Breed;
use super::kind::Kind;
use super::ruleset::Ruleset;
use super::scale::Scale;

pub fn faults(ruleset: &Ruleset) -> Vec<String> {
    let mut faults = Vec::new();
    for kind in &ruleset.kinds {
        faults.extend(card_faults(ruleset, kind));
    }
    for breed in &ruleset.breeds {
        faults.extend(enemy_faults(ruleset, breed));
    }
    faults
}

fn card_faults(ruleset: &Ruleset, kind: Handle<Kind>) -> Vec<String> {
    let drops = ruleset.breeds.iter().map(|breed| &breed.get().drops);
    let tables = drops.chain([&ruleset.tuning.chest, &ruleset.tuning.hoard]);
    let mut loot = tables.flat_map(|table| table.weights());
    let mut faults = Vec::new();
    if !loot.any(|(found, _)| *found == kind) {
        faults.push(format!("card `{}` can never be found", kind.id));
    }
    if !kind.scales().all(Scale::is_complete) {
        faults.push(format!("card `{}` lacks a value for some level", kind.id));
    }
    faults
}

fn enemy_faults(ruleset: &Ruleset, breed: Handle<Breed>) -> Vec<String> {
    let id = breed.id.as_str();
    let spawns = breed.spawn.as_ref().is_some_and(|spawn| spawn.weight > 0);
    let mut parents = ruleset.breeds.iter();
    let is_bred = parents.any(|parent| parent.offspring().contains(&breed));
    let mut faults = Vec::new();
    if !(spawns || is_bred || breed == ruleset.boss) {
        faults.push(format!("enemy `{id}` can never appear"));
    }
    let scales = [&breed.health, &breed.damage, &breed.armour];
    if !scales.into_iter().all(Scale::is_complete) {
        faults.push(format!("enemy `{id}` lacks a value for some level"));
    }
    faults
}
