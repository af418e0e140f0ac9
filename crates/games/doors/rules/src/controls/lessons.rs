//! The first run's lessons, each given when its subject first comes up.

use doors::{Action, Band, Door, Kind, Rank, Supply, View};
use leptos::prelude::*;

use crate::director::Director;
use crate::hud::LOW_STOCK;

type Lesson = (&'static str, fn(&View) -> bool, &'static str);

const LESSONS: [Lesson; 11] = [
    (
        "pick",
        |_| true,
        "Pick a door. Its number is your exact chance to win.",
    ),
    (
        "stakes",
        |view| view.place.number() == 2,
        "Below each door: the health it should cost, and what you win.",
    ),
    (
        "hunger",
        |view| view.place.number() == 4,
        "Each room takes 1 food and 1 drink. Easy doors pay too little.",
    ),
    (
        "points",
        |view| view.hero.points > 0,
        "A new level! Spend your points, and watch the odds move.",
    ),
    (
        "upgrade",
        |view| view.check(Action::WearBest).is_ok(),
        "The green arrow marks an upgrade. Wear it.",
    ),
    (
        "rest",
        |view| view.hero.health * 3 < view.hero.most_health() * 2,
        "Hurt? Rest heals you, for food and drink.",
    ),
    (
        "risk",
        |view| {
            view.room
                .doors
                .iter()
                .any(|door| view.hero.odds(door).band() > Band::Fair)
        },
        "Spikes and skulls mean real danger. Rest, or use a potion first.",
    ),
    (
        "container",
        |view| {
            view.hero
                .pack
                .items()
                .any(|item| matches!(item.kind, Kind::Container | Kind::Tonic))
        },
        "Something on your belt is shining. Press it.",
    ),
    (
        "craft",
        |view| view.hero.craftable().next().is_some(),
        "You have the reagents for a recipe. Open the book.",
    ),
    (
        "low",
        |view| {
            Supply::BOTH
                .into_iter()
                .any(|supply| view.hero.stock(supply) <= LOW_STOCK)
        },
        "Supplies are low. Choose doors whose prize is food or drink.",
    ),
    (
        "boss",
        |view| {
            view.room
                .doors
                .iter()
                .filter_map(Door::foe)
                .any(|foe| foe.monster.rank == Rank::Boss)
        },
        "A boss. This is what your potions and scrolls are for.",
    ),
];

pub fn teach_as_things_come_up(director: Director) {
    Effect::new(move || {
        let view = director.view();
        for (id, _, line) in LESSONS.iter().filter(|(_, is_due, _)| is_due(&view)) {
            untrack(|| director.table.teach(id, line));
        }
    });
}
