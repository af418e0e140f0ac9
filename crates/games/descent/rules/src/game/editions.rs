//! Descent's editions, and their options.

use engine::{CHALLENGE, Edition, EditionSpec, OptionKind, OptionSpec, Ranks};

use super::help::{FIRST_HELP, HELP};
use crate::rules::{BY_MOVES, Descent, HERO, LAVA, RELICS};

pub static EDITIONS: [Edition<Descent>; 2] = [
    Edition::new(&EditionSpec {
        rules: 1,
        options: &[
            OptionSpec::DIFFICULTY,
            LAVAS,
            heroes(Ranks::OnlyDefault),
            STARTING_RELICS,
        ],
        hero: Some(HERO),
        help: FIRST_HELP,
        files: engine::sources!("content/1":
            "acts.ron", "creeds.ron", "events.ron", "finds.ron", "games.ron", "guests.ron",
            "halts.ron", "heroes.ron", "relics.ron", "rewards.ron", "tuning.ron", "twists.ron",
        ),
    }),
    Edition::new(&EditionSpec {
        rules: 2,
        options: &[
            OptionSpec::DIFFICULTY,
            LAVAS,
            heroes(Ranks::Together),
            STARTING_RELICS,
            OptionSpec::locks(&[OptionSpec::DIFFICULTY.key, RELICS, CHALLENGE]),
            OptionSpec::challenge(&["none", "debtor", "travelling_light"]),
        ],
        hero: Some(HERO),
        help: HELP,
        files: engine::sources!("content/2":
            "acts.ron", "creeds.ron", "events.ron", "finds.ron", "games.ron", "guests.ron",
            "halts.ron", "heroes.ron", "relics.ron", "rewards.ron", "tuning.ron", "twists.ron",
            "locks.ron",
        ),
    }),
];

const HERO_IDS: [&str; 4] = ["pilgrim", "sexton", "gambler", "scholar"];

const LAVAS: OptionSpec = OptionSpec {
    key: LAVA,
    label: "Temple's lava",
    default: "clock",
    kind: OptionKind::Choice(&["clock", BY_MOVES]),
    offered: true,
    ranks: Ranks::OnlyDefault,
};

const STARTING_RELICS: OptionSpec = OptionSpec {
    key: RELICS,
    label: "Relics at the start",
    default: "",
    kind: OptionKind::Text,
    offered: false,
    ranks: Ranks::OnlyDefault,
};

const fn heroes(ranks: Ranks) -> OptionSpec {
    OptionSpec {
        key: HERO,
        label: "Hero",
        default: HERO_IDS[0],
        kind: OptionKind::Choice(&HERO_IDS),
        offered: false,
        ranks,
    }
}
