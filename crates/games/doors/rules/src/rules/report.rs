//! What a run has amounted to.

use engine::content::{Entry, HandleSet, Table};
use engine::{Report, Stat};

use super::state::Doors;
use crate::content::{Item, Kind, Rarity, Supply};

pub fn report(game: &Doors) -> Report {
    Report {
        stats: stats(game),
        met: met(game),
        build: build(game),
        achievements: game.achievements(),
        assisted: false,
    }
}

fn stats(game: &Doors) -> Vec<Stat> {
    let Doors { history, hero, .. } = game;
    let level = Stat::new("level", "Level", hero.level);
    let victories = Stat::new("fights_won", "Fights won", history.victories);
    if game.ruleset.stakes().is_some() {
        return vec![
            level,
            victories,
            Stat::new("candles_lost", "Candles lost", history.candles_lost),
            Stat::new("banked", "Coins banked", history.banked),
            Stat::new("spilt", "Coins spilt", history.spilt),
        ];
    }
    vec![
        Stat::new("step", "Step", game.location.step),
        level,
        Stat::new("food", "Food", hero.stock(Supply::Food)),
        Stat::new("drink", "Drink", hero.stock(Supply::Drink)),
        victories,
        Stat::new("health_lost", "Health lost", history.health_lost),
        Stat::new("hours_rested", "Hours rested", history.hours_rested),
        Stat::new("items_found", "Items found", history.found),
        Stat::new("items_made", "Items made", history.crafted),
        Stat::new("artifacts", "Artifacts", history.artifacts),
    ]
}

fn met(game: &Doors) -> Vec<String> {
    let Doors {
        history, ruleset, ..
    } = game;
    let mut met = ids(&history.items_met, &ruleset.items);
    met.extend(ids(&history.monsters_met, &ruleset.monsters));
    met.extend(ids(&history.rooms_met, &ruleset.templates));
    met.sort_unstable();
    met
}

/// With stakes, the charms. Without, the gear that is worn and what serves for as long as it is carried.
fn build(game: &Doors) -> Vec<String> {
    let hero = &game.hero;
    let lasting = hero.inventory.items().filter(|item| is_lasting(item));
    let held: Vec<_> = match game.ruleset.stakes() {
        Some(_) => hero.charms().collect(),
        None => hero.outfit().chain(lasting).collect(),
    };
    let mut build = HandleSet::default();
    for item in held {
        if !game.history.kit.contains(item) {
            build.insert(item);
        }
    }
    ids(&build, &game.ruleset.items)
}

fn is_lasting(item: &Item) -> bool {
    item.rarity == Rarity::Artifact
        || matches!(item.kind, Kind::Charm | Kind::Talisman | Kind::Book)
}

/// In Doors an entry's codex id is its own.
fn ids<T: Entry>(set: &HandleSet<T>, table: &Table<T>) -> Vec<String> {
    set.within(table)
        .map(|entry| entry.id().to_owned())
        .collect()
}
