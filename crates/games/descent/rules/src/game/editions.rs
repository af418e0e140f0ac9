//! Descent's editions, and their options.

use engine::{Edition, EditionSpec, OptionKind, OptionSpec, Ranks};

use super::help::{FIRST_HELP, HELP};
use crate::rules::{BY_MOVES, Descent, HERO, LAVA, RELICS};

pub static EDITIONS: [Edition<Descent>; 2] = [
    Edition::new(&EditionSpec {
        rules: 1,
        options: &options(Ranks::OnlyDefault),
        hero: Some(HERO),
        help: FIRST_HELP,
        files: engine::sources!("content/1":
            "acts.ron", "creeds.ron", "events.ron", "finds.ron", "games.ron", "guests.ron",
            "halts.ron", "heroes.ron", "relics.ron", "rewards.ron", "tuning.ron", "twists.ron",
        ),
    }),
    Edition::new(&EditionSpec {
        rules: 2,
        options: &options(Ranks::Together),
        hero: Some(HERO),
        help: HELP,
        files: engine::sources!("content/2":
            "acts.ron", "creeds.ron", "events.ron", "finds.ron", "games.ron", "guests.ron",
            "halts.ron", "heroes.ron", "relics.ron", "rewards.ron", "tuning.ron", "twists.ron",
        ),
    }),
];

const HERO_IDS: [&str; 4] = ["pilgrim", "sexton", "gambler", "scholar"];

/// The editions differ only in how their heroes rank.
const fn options(heroes: Ranks) -> [OptionSpec; 4] {
    [
        OptionSpec::DIFFICULTY,
        OptionSpec {
            key: LAVA,
            label: "Temple's lava",
            default: "clock",
            kind: OptionKind::Choice(&["clock", BY_MOVES]),
            offered: true,
            ranks: Ranks::OnlyDefault,
        },
        OptionSpec {
            key: HERO,
            label: "Hero",
            default: HERO_IDS[0],
            kind: OptionKind::Choice(&HERO_IDS),
            offered: false,
            ranks: heroes,
        },
        OptionSpec {
            key: RELICS,
            label: "Relics at the start",
            default: "",
            kind: OptionKind::Text,
            offered: false,
            ranks: Ranks::OnlyDefault,
        },
    ]
}
