//! Each edition's options, help and files.

use engine::{CHALLENGE, Edition, EditionSpec, OptionKind, OptionSpec, Ranks, sources};

use super::help;
use crate::rules::options::{
    BOARD, CALM, CUSTOM, DEFAULT_LENGTH, ENDLESS, LENGTH, MODE, NUMBER, PATH,
};
use crate::rules::state::Temple;

pub static EDITIONS: [Edition<Temple>; 2] = [Edition::new(&FIRST), Edition::new(&SECOND)];

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: &[
        MODES,
        OptionSpec::DIFFICULTY,
        length(DEFAULT_LENGTH),
        FIRST_BOARD,
        OWN_BOARD,
    ],
    hero: None,
    help: help::FIRST,
    files: sources!("content/1": "cycle.ron", "lore.ron", "players.ron", "tuning.ron", "vases.ron", "wings.ron"),
};

const SECOND: EditionSpec = EditionSpec {
    rules: 2,
    options: &[
        MODES,
        OptionSpec::DIFFICULTY,
        length(PATH),
        FIRST_BOARD,
        OWN_BOARD,
        OptionSpec::locks(&[OptionSpec::DIFFICULTY.key, MODE, BOARD, CHALLENGE]),
        OptionSpec::challenge(&["none", "jewel_thief", "sprint"]),
    ],
    hero: None,
    help: help::SECOND,
    files: sources!("content/2":
        "cycle.ron", "lore.ron", "players.ron", "stage.ron", "tuning.ron", "path/legs.ron",
        "blessings/lava.ron", "blessings/mana.ron", "blessings/sight.ron",
        "stones/ice.ron", "stones/plate.ron", "stones/ratchet.ron", "stones/yoke.ron",
        "tools/charms.ron", "tools/masonry.ron", "locks.ron",
    ),
};

const MODES: OptionSpec = OptionSpec {
    key: MODE,
    label: "Mode",
    default: ENDLESS,
    kind: OptionKind::Choice(&[ENDLESS, CALM, CUSTOM]),
    offered: true,
    ranks: Ranks::OnlyDefault,
};
const FIRST_BOARD: OptionSpec = text_option(NUMBER, "Calm: first board", "");
const OWN_BOARD: OptionSpec = text_option(BOARD, "Custom: the board", "");

const fn length(default: &'static str) -> OptionSpec {
    text_option(LENGTH, "Calm: moves to a board", default)
}

const fn text_option(key: &'static str, label: &'static str, default: &'static str) -> OptionSpec {
    OptionSpec {
        key,
        label,
        default,
        kind: OptionKind::Text,
        offered: false,
        ranks: Ranks::OnlyDefault,
    }
}
