//! The debug panel's commands.

use engine::Cheat;

use super::Doors;
use crate::content::content;
use crate::room::{BOSS_STEP, DEPTHS, STEPS};
use crate::{Door, Event, FULL, Item, Kind, Monster, Pack, Rarity, Stat, Supply};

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

pub const CHEATS: &[Cheat] = &[
    Cheat::new("item", "Grant an item", || words(Item::all().map(Item::id))),
    Cheat::new("points", "Grant points", || words([1, 5, 20])),
    Cheat::new("coins", "Grant coins", || words([10, 100])),
    Cheat::new("revive", "Revive, heal and feed", Vec::new),
    Cheat::new("deal", "Deal the room again", Vec::new),
    Cheat::new("depth", "Jump to a depth", || words(1..=DEPTHS)),
    Cheat::new("preset", "Attribute preset", || {
        words([NEXT].into_iter().chain(PRESETS.map(|(name, _)| name)))
    }),
    Cheat::new("face", "Face a monster", || {
        words(
            [NEXT]
                .into_iter()
                .chain(content().monsters.iter().map(|monster| monster.id.as_str())),
        )
    }),
    Cheat::new(
        "achievements",
        "Earn every achievement (stars come when the run ends)",
        Vec::new,
    ),
    Cheat::new("scenario", "Load a scenario", || words(SCENARIOS)),
];

/// `None` if the cheat or its argument is unknown, and then nothing has changed.
pub(super) fn apply(
    game: &mut Doors,
    id: &str,
    argument: &str,
    events: &mut Vec<Event>,
) -> Option<()> {
    let amount = || argument.parse::<u8>().ok().map(i32::from);
    match id {
        "revive" => revive(game),
        _ if game.ending.is_some() => return None,
        "item" => game.find(Item::named(argument)?, events),
        "points" => game.hero.points += amount()?,
        "coins" => game.hero.coins += amount()?,
        "deal" => {
            let stream = game.rummage();
            game.deal(stream, events);
        }
        "depth" => game.enter(
            argument
                .parse()
                .ok()
                .filter(|depth| (1..=DEPTHS).contains(depth))?,
            1,
            events,
        ),
        "achievements" => game.deeds.all_granted = true,
        "preset" => preset(game, argument)?,
        "face" => face(game, argument)?,
        "scenario" => scenario(game, argument, events)?,
        _ => return None,
    }
    Some(())
}

fn revive(game: &mut Doors) {
    game.ending = None;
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
    let all = &content().monsters;
    let monsters: Vec<&'static Monster> = if id == NEXT {
        let last = game.room.doors.iter().rev().find_map(Door::foe);
        let present = last.and_then(|foe| {
            all.iter()
                .position(|monster| std::ptr::eq(monster, foe.monster))
        });
        all.iter()
            .cycle()
            .skip(present.map_or(0, |index| index + 1))
            .take(3)
            .collect()
    } else {
        vec![content().monster(id)?]
    };
    game.place.step = game.place.step.min(BOSS_STEP);
    let place = game.place;
    let door = |monster: &'static Monster| {
        Door::Foe(place.rouse(monster, content().example(&monster.prize, monster.depth)))
    };
    game.room.doors = monsters.into_iter().map(door).collect();
    Some(())
}

fn scenario(game: &mut Doors, name: &str, events: &mut Vec<Event>) -> Option<()> {
    let mut grant = |wanted: fn(&Item) -> bool, count: usize| {
        for item in Item::all()
            .filter(wanted)
            .flat_map(|item| vec![item; count])
        {
            game.hero.take(item);
        }
    };
    match name {
        "workshop" => {
            grant(|item| item.kind == Kind::Book, 1);
            grant(|item| item.kind == Kind::Reagent, 6);
        }
        "artifacts" => grant(|item| item.rarity == Rarity::Artifact, 1),
        "hidden_door" => {
            grant(|item| item.kind == Kind::Shard, 1);
            scenario(game, "last_door", events)?;
        }
        "last_door" => {
            game.hero.season(DEPTHS, 25);
            game.enter(DEPTHS, STEPS, events);
        }
        "boss" => game.enter(game.place.depth, BOSS_STEP, events),
        "last_gasp" => game.hero.health = 1,
        "starving" => {
            game.hero.pack = Pack::default();
            Supply::BOTH
                .into_iter()
                .for_each(|supply| game.hero.ration(supply, 0));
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
