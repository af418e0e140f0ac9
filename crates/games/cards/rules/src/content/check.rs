//! Faults in the tables that parsing does not catch.

use engine::content::repeated_ids;

use super::{Breed, Kind, Scale, tuning};
use crate::Collection;

pub fn faults() -> Vec<String> {
    let mut faults = repeated_ids("card", Kind::all().iter().map(|kind| kind.id.as_str()));
    let breeds = Breed::all().iter().map(|breed| breed.id.as_str());
    faults.extend(repeated_ids("enemy", breeds));
    faults.extend(Kind::all().iter().flat_map(card_faults));
    faults.extend(Breed::all().iter().flat_map(enemy_faults));
    let decks = tuning().challenges.iter();
    let decks = decks.map(|challenge| (challenge.id.as_str(), &challenge.deck));
    for (id, deck) in decks.chain([("den", &tuning().den.deck)]) {
        if let Err(fault) = Collection::check_deck(deck) {
            faults.push(format!("the {id} deck is not legal: {fault}"));
        }
    }
    faults
}

fn card_faults(kind: &Kind) -> Vec<String> {
    let drops = Breed::all().iter().map(|breed| &breed.drops);
    let tables = drops.chain([&tuning().chest, &tuning().hoard]);
    let mut loot = tables.flat_map(|table| table.weights());
    let mut faults = Vec::new();
    if !loot.any(|(card, _)| card.kind().id == kind.id) {
        faults.push(format!("card `{}` can never be found", kind.id));
    }
    if !kind.scales().all(Scale::is_complete) {
        faults.push(format!("card `{}` lacks a value for some level", kind.id));
    }
    faults
}

fn enemy_faults(breed: &Breed) -> Vec<String> {
    let id = breed.id.as_str();
    let spawns = (breed.spawn.as_ref()).is_some_and(|spawn| spawn.weight > 0 && spawn.cost > 0);
    let is_bred = (Breed::all().iter()).any(|parent| parent.offspring().contains(&id));
    let mut faults = Vec::new();
    if !(spawns || is_bred || breed.is_boss()) {
        faults.push(format!("enemy `{id}` can never appear"));
    }
    let scales = [&breed.health, &breed.damage, &breed.armour];
    if !scales.into_iter().all(Scale::is_complete) {
        faults.push(format!("enemy `{id}` lacks a value for some level"));
    }
    for child in breed.offspring() {
        if Breed::named(child).is_none() {
            faults.push(format!(
                "enemy `{id}` names `{child}`, which is not defined"
            ));
        }
    }
    faults
}
