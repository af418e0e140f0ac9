//! Each edition's options, help and files.

use engine::{Edition, EditionSpec, OptionKind, OptionSpec, Ranks, sources};

use super::help::HELP;
use crate::rules::options::{BOARD, CALM, CUSTOM, DEFAULT_LENGTH, ENDLESS, LENGTH, MODE, NUMBER};
use crate::rules::state::Temple;

pub static EDITIONS: [Edition<Temple>; 1] = [Edition::new(&FIRST)];

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: OPTIONS,
    hero: None,
    help: HELP,
    files: sources!("content/1": "cycle.ron", "lore.ron", "players.ron", "tuning.ron", "vases.ron", "wings.ron"),
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: MODE,
        label: "Mode",
        default: ENDLESS,
        kind: OptionKind::Choice(&[ENDLESS, CALM, CUSTOM]),
        offered: true,
        ranks: Ranks::OnlyDefault,
    },
    OptionSpec::DIFFICULTY,
    text_option(LENGTH, "Calm: moves to a board", DEFAULT_LENGTH),
    text_option(NUMBER, "Calm: first board", ""),
    text_option(BOARD, "Custom: the board", ""),
];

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
