//! Faults in the tables that do not stop them from loading.

use engine::content::{Handle, UNREACHABLE};

use super::breed::{Beat, Breed};
use super::kind::{Fate, Kind};
use super::ruleset::Ruleset;
use super::scale::Scale;
use super::trigger::Trigger;

pub fn faults(ruleset: &Ruleset) -> Vec<String> {
    let mut faults = Vec::new();
    for kind in &ruleset.kinds {
        faults.extend(card_faults(ruleset, kind));
    }
    for breed in &ruleset.breeds {
        faults.extend(enemy_faults(ruleset, breed));
    }
    for upgrade in &ruleset.upgrades {
        if !ruleset.kinds.iter().any(|kind| upgrade.suits(&kind)) {
            faults.push(format!("upgrade `{}` fits no card", upgrade.id));
        }
        if !upgrade.triggers.iter().all(Trigger::is_told) {
            faults.push(format!("upgrade `{}` leaves an amount untold", upgrade.id));
        }
    }
    faults
}

fn card_faults(ruleset: &Ruleset, kind: Handle<Kind>) -> Vec<String> {
    let id = kind.id.as_str();
    let mut faults = Vec::new();
    if !can_be_found(ruleset, kind) {
        faults.push(format!("card `{id}` {UNREACHABLE}"));
    }
    if !kind.scales().all(Scale::is_complete) {
        faults.push(format!("card `{id}` lacks a value for some level"));
    }
    if !kind.triggers.iter().all(Trigger::is_told) {
        faults.push(format!("card `{id}` leaves an amount untold"));
    }
    if ruleset.tuning.drafts && kind.suit.is_none() && !matches!(kind.fate, Fate::Curse) {
        faults.push(format!("card `{id}` has no suit"));
    }
    let upgrades = ruleset.upgrades.iter();
    if ruleset.tuning.drafts
        && kind.can_merge()
        && upgrades.filter(|upgrade| upgrade.suits(&kind)).count() < 2
    {
        faults.push(format!("card `{id}` has no choice of upgrades"));
    }
    faults
}

fn can_be_found(ruleset: &Ruleset, kind: Handle<Kind>) -> bool {
    // Where cards are drafted, only the enemies that a room starts with are drawn from.
    let is_drawn_from =
        |breed: &Handle<Breed>| !ruleset.tuning.drafts || is_on_a_floor(ruleset, *breed);
    let breeds = ruleset.breeds.iter().filter(is_drawn_from);
    let drops = breeds.map(|breed| &breed.get().drops);
    let tables = drops.chain([&ruleset.tuning.chest, &ruleset.tuning.hoard]);
    let mut loot = tables.flat_map(|table| table.weights());
    let mut beats = ruleset.breeds.iter().flat_map(|breed| breed.get().script());
    loot.any(|(found, _)| *found == kind) || beats.any(|beat| *beat == Beat::Curse(kind))
}

fn is_on_a_floor(ruleset: &Ruleset, breed: Handle<Breed>) -> bool {
    let mut floors = ruleset.floors.iter();
    floors.any(|floor| floor.enemies.contains(&breed) || floor.bosses.contains(&breed))
}

fn enemy_faults(ruleset: &Ruleset, breed: Handle<Breed>) -> Vec<String> {
    let id = breed.id.as_str();
    let is_placed = if ruleset.floors.is_empty() {
        breed.spawn.as_ref().is_some_and(|spawn| spawn.weight > 0) || breed == ruleset.boss
    } else {
        is_on_a_floor(ruleset, breed)
    };
    let mut parents = ruleset.breeds.iter();
    let is_bred = parents.any(|parent| parent.offspring().contains(&breed));
    let mut faults = Vec::new();
    if !(is_placed || is_bred) {
        faults.push(format!("enemy `{id}` {UNREACHABLE}"));
    }
    let scales = [&breed.health, &breed.damage, &breed.armour];
    if !scales.into_iter().all(Scale::is_complete) {
        faults.push(format!("enemy `{id}` lacks a value for some level"));
    }
    faults
}
