//! Descent's editions, and their options.

use engine::{Edition, EditionSpec, OptionKind, OptionSpec, Ranks};

use super::help::HELP;
use crate::rules::{BY_MOVES, Descent, HERO, LAVA, RELICS};

pub static EDITIONS: [Edition<Descent>; 1] = [Edition::new(&EditionSpec {
    rules: 1,
    options: OPTIONS,
    hero: Some(HERO),
    help: HELP,
    files: engine::sources!("content/1":
        "acts.ron", "creeds.ron", "events.ron", "finds.ron", "games.ron", "guests.ron",
        "halts.ron", "heroes.ron", "relics.ron", "rewards.ron", "tuning.ron", "twists.ron",
    ),
})];

const HERO_IDS: [&str; 4] = ["pilgrim", "sexton", "gambler", "scholar"];

const OPTIONS: &[OptionSpec] = &[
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
        ranks: Ranks::OnlyDefault,
    },
    OptionSpec {
        key: RELICS,
        label: "Relics at the start",
        default: "",
        kind: OptionKind::Text,
        offered: false,
        ranks: Ranks::OnlyDefault,
    },
];
