//! What a run has amounted to.

use engine::content::{Entry, HandleSet, Table};
use engine::{Report, Stat};

use super::state::Doors;
use crate::content::{Item, Kind, Rarity, Supply};

pub fn report(game: &Doors) -> Report {
    let Doors { history, hero, .. } = game;
    Report {
        stats: vec![
            Stat::new("step", "Step", game.location.step),
            Stat::new("level", "Level", hero.level),
            Stat::new("food", "Food", hero.stock(Supply::Food)),
            Stat::new("drink", "Drink", hero.stock(Supply::Drink)),
            Stat::new("fights_won", "Fights won", history.victories),
            Stat::new("health_lost", "Health lost", history.health_lost),
            Stat::new("hours_rested", "Hours rested", history.hours_rested),
            Stat::new("items_found", "Items found", history.found),
            Stat::new("items_made", "Items made", history.crafted),
            Stat::new("artifacts", "Artifacts", history.artifacts),
        ],
        met: met(game),
        build: build(game),
        achievements: game.achievements(),
        assisted: false,
    }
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

/// The gear that is worn, and what serves for as long as it is carried, less the starting kit.
fn build(game: &Doors) -> Vec<String> {
    let carried = game.hero.inventory.items().filter(|item| is_lasting(item));
    let mut build = HandleSet::default();
    for item in game.hero.outfit().chain(carried) {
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
