//! The debug panel's commands.

use engine::Cheat;
use engine::content::Handle;

use super::event::Event;
use super::hero::FULL;
use super::inventory::Inventory;
use super::room::Door;
use super::state::Doors;
use crate::content::{CHARM_SLOTS, DEPTHS, Item, Kind, Monster, Rarity, Ruleset, Stat, Supply};

const PRESETS: [(&str, [i32; 6]); 6] = [
    ("blank", [0; 6]),
    ("even", [6; 6]),
    ("brute", [20, 2, 4, 2, 8, 0]),
    ("duellist", [6, 12, 0, 16, 2, 0]),
    ("sage", [2, 4, 2, 4, 4, 20]),
    ("titan", [40; 6]),
];
const SCENARIOS: [&str; 8] = [
    "starving",
    "last_gasp",
    "stand_off",
    "workshop",
    "artifacts",
    "boss",
    "last_door",
    "hidden_door",
];
/// As an argument: the one after the present one, and then round again.
const NEXT: &str = "next";

fn words<T: ToString>(words: impl IntoIterator<Item = T>) -> Vec<String> {
    words.into_iter().map(|word| word.to_string()).collect()
}

fn next_or(mut names: Vec<String>) -> Vec<String> {
    names.insert(0, NEXT.to_owned());
    names
}

pub fn cheats(ruleset: &Ruleset) -> Vec<Cheat> {
    let presets = words(PRESETS.map(|(name, _)| name));
    let mut cheats = vec![
        Cheat::new("item", "Grant an item", ruleset.items.ids()),
        Cheat::new("points", "Grant points", words([1, 5, 20])),
        Cheat::new("coins", "Grant coins", words([10, 100])),
        Cheat::new("revive", "Revive, heal and feed", Vec::new()),
        Cheat::new("deal", "Deal the room again", Vec::new()),
        Cheat::new("depth", "Jump to a depth", words(1..=DEPTHS)),
        Cheat::new("preset", "Attribute preset", next_or(presets)),
        Cheat::new("face", "Face a monster", next_or(ruleset.monsters.ids())),
        Cheat::new("achievements", "Earn every achievement", Vec::new()),
        Cheat::new("scenario", "Load a scenario", words(SCENARIOS)),
    ];
    if let Some(stakes) = ruleset.stakes() {
        cheats.push(Cheat::new("pot", "Add to the pot", words([30, 200])));
        cheats.push(Cheat::new(
            "candles",
            "Set the candles",
            words(1..=stakes.candles),
        ));
    }
    cheats
}

/// `None` if the cheat or its argument is unknown, and then nothing has changed.
pub fn apply_cheat(
    game: &mut Doors,
    id: &str,
    argument: &str,
    events: &mut Vec<Event>,
) -> Option<()> {
    let amount = || argument.parse::<u8>().ok().map(i32::from);
    match id {
        "revive" => revive(game),
        _ if game.ending.is_some() => return None,
        // These would pull the room from under whatever is being asked.
        "deal" | "depth" | "face" | "scenario" | "preset" if game.onward.is_some() => return None,
        _ if game.nerve.is_some() => return None,
        "pot" if game.hero.candles > 0 => game.hero.pot += amount()?,
        "candles" => {
            let most = game.hero.most_candles();
            game.hero.candles = amount().filter(|candles| (1..=most).contains(candles))?;
        }
        "item" => game.find(game.ruleset.items.named(argument)?, events),
        "points" => game.hero.points += amount()?,
        "coins" => game.hero.coins += amount()?,
        "deal" => {
            let stream = game.rummage();
            game.deal(stream, events);
        }
        "depth" => {
            let depth = argument
                .parse::<u32>()
                .ok()
                .filter(|depth| (1..=DEPTHS).contains(depth))?;
            game.enter(depth, 1, events);
        }
        "achievements" => game.history.all_granted = true,
        "preset" => preset(game, argument)?,
        "face" => face(game, argument)?,
        "scenario" => scenario(game, argument, events)?,
        _ => return None,
    }
    game.claim_prizes(events);
    Some(())
}

fn revive(game: &mut Doors) {
    if game.ending.take().is_some() {
        game.onward = None;
    }
    game.hero.candles = game.hero.most_candles();
    game.hero.health = game.hero.most_health();
    for supply in Supply::BOTH {
        game.hero.fill(supply, FULL);
    }
}

fn preset(game: &mut Doors, name: &str) -> Option<()> {
    let index = if name == NEXT {
        let present = PRESETS
            .iter()
            .position(|(_, values)| *values == game.hero.attributes);
        present.map_or(0, |index| (index + 1) % PRESETS.len())
    } else {
        PRESETS.iter().position(|(known, _)| *known == name)?
    };
    game.hero.attributes = PRESETS[index].1;
    game.hero.health = game.hero.most_health();
    Some(())
}

/// Puts monsters behind the doors: the one named, or the next three of the table.
fn face(game: &mut Doors, id: &str) -> Option<()> {
    let all = &game.ruleset.monsters;
    let monsters: Vec<Handle<Monster>> = if id == NEXT {
        let last = game.room.doors.iter().rev().find_map(Door::foe);
        let first = last.map_or(0, |foe| foe.monster.index() + 1);
        all.iter().cycle().skip(first).take(3).collect()
    } else {
        vec![all.named(id)?]
    };
    game.location.step = game.location.step.min(game.location.boss_step());
    let location = game.location;
    let door = |monster: Handle<Monster>| {
        Door::Foe(location.rouse(monster, game.ruleset.usual_prize(&monster)))
    };
    game.room.doors = monsters.into_iter().map(door).collect();
    if let Some(stakes) = game.ruleset.stakes() {
        game.room.set_payouts(&game.hero, stakes);
    }
    Some(())
}

fn grant_all(game: &mut Doors, count: u32, is_wanted: fn(&Item) -> bool) {
    for item in game.ruleset.items.iter().filter(|item| is_wanted(item)) {
        let is_full = game.ruleset.stakes().is_some() && game.hero.charms().count() >= CHARM_SLOTS;
        if is_full && item.kind == Kind::Charm {
            continue;
        }
        for _ in 0..count {
            game.hero.take(item);
        }
    }
}

fn scenario(game: &mut Doors, name: &str, events: &mut Vec<Event>) -> Option<()> {
    match name {
        "workshop" => {
            grant_all(game, 1, |item| item.kind == Kind::Book);
            grant_all(game, 6, |item| item.kind == Kind::Reagent);
        }
        "artifacts" => grant_all(game, 1, |item| item.rarity == Rarity::Artifact),
        "hidden_door" => {
            grant_all(game, 1, |item| item.kind == Kind::Shard);
            scenario(game, "last_door", events)?;
        }
        "last_door" => {
            game.hero.season(game.ruleset, DEPTHS, 25);
            game.enter(DEPTHS, game.location.steps, events);
        }
        "boss" => game.enter(game.location.depth, game.location.boss_step(), events),
        "last_gasp" => game.hero.health = 1,
        "starving" => {
            game.hero.inventory = Inventory::default();
            for supply in Supply::BOTH {
                game.hero.ration(supply, 0);
            }
        }
        "stand_off" => {
            face(game, NEXT)?;
            let stats = game.hero.fighting_stats();
            for stat in [Stat::Attack, Stat::Ambush, Stat::Fury, Stat::Holy] {
                game.hero.prepared[stat] -= stats[stat];
            }
            for door in &mut game.room.doors {
                if let Door::Foe(foe) = door {
                    foe.stats[Stat::Attack] = 0;
                }
            }
        }
        _ => return None,
    }
    Some(())
}
