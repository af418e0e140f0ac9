//! Each edition's options, help and files.

use engine::{Edition, EditionSpec, OptionKind, OptionSpec, Options, Ranks};

use super::help::HELP;
use crate::rules::{Cards, DECK, EXPEDITION, REFERENCE, SIZE};

pub static EDITIONS: [Edition<Cards>; 1] = [Edition::new(&FIRST)];

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: &[
        DIFFICULTY_OPTION,
        SIZE_OPTION,
        DECK_OPTION,
        EXPEDITION_OPTION,
    ],
    hero: None,
    help: HELP,
    files: engine::sources!("content/1": "cards.ron", "enemies.ron", "tuning.ron"),
};

const DIFFICULTY_OPTION: OptionSpec = OptionSpec {
    kind: OptionKind::Choice(&["easy", "normal", "hard", "brutal"]),
    ..OptionSpec::DIFFICULTY
};

const SIZE_OPTION: OptionSpec = OptionSpec {
    key: SIZE,
    label: "Size",
    default: "usual",
    kind: OptionKind::Choice(&["small", "usual", "vast"]),
    offered: false,
    ranks: Ranks::OnlyDefault,
};

const DECK_OPTION: OptionSpec = OptionSpec {
    key: DECK,
    label: "Deck",
    default: REFERENCE,
    kind: OptionKind::Text,
    offered: false,
    ranks: Ranks::OnlyDefault,
};

const EXPEDITION_OPTION: OptionSpec = OptionSpec {
    key: EXPEDITION,
    label: "Expedition",
    default: "",
    kind: OptionKind::Text,
    offered: false,
    ranks: Ranks::OnlyDefault,
};

/// The options that put the reference deck in place of the stash's.
pub fn on_loan() -> Options {
    let specs = [DECK_OPTION, EXPEDITION_OPTION];
    specs.iter().map(|spec| (spec.key, spec.default)).collect()
}
