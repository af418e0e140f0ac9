//! Each edition's options, help and files.

use engine::{CHALLENGE, Edition, EditionSpec, OptionKind, OptionSpec, Options, Ranks};

use super::help::{FIRST_HELP, SECOND_HELP};
use crate::rules::{BANK, Cards, DECK, EXPEDITION, OFF, ON, REFERENCE, SIZE, STASH};

pub static EDITIONS: [Edition<Cards>; 2] = [Edition::new(&FIRST), Edition::new(&SECOND)];

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: &[
        DIFFICULTY_OPTION,
        SIZE_OPTION,
        DECK_OPTION,
        EXPEDITION_OPTION,
    ],
    hero: None,
    help: FIRST_HELP,
    files: engine::sources!("content/1": "cards.ron", "enemies.ron", "tuning.ron"),
};

const SECOND: EditionSpec = EditionSpec {
    rules: 2,
    options: &[
        DIFFICULTY_OPTION,
        NAMED_DECK_OPTION,
        SIZE_OPTION,
        STASH_OPTION,
        BANK_OPTION,
        OptionSpec::locks(&[OptionSpec::DIFFICULTY.key, SIZE, CHALLENGE]),
        OptionSpec::challenge(&["none", "menagerie", "arson"]),
    ],
    hero: Some(DECK),
    help: SECOND_HELP,
    files: engine::sources!(
        "content/2": "cards.ron", "decks.ron", "enemies.ron", "floors.ron", "stage.ron", "tuning.ron",
        "upgrades.ron", "locks.ron"
    ),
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

const NAMED_DECK_OPTION: OptionSpec = OptionSpec {
    kind: OptionKind::Open(&["juggler", "sentinel", "poacher"]),
    offered: true,
    ranks: Ranks::Together,
    ..DECK_OPTION
};

const STASH_OPTION: OptionSpec = OptionSpec {
    key: STASH,
    label: "Cards from the stash",
    ..EXPEDITION_OPTION
};

/// It changes nothing in play, so a run that banks its finds ranks with the rest.
const BANK_OPTION: OptionSpec = OptionSpec {
    key: BANK,
    label: "Finds go to the stash",
    default: OFF,
    kind: OptionKind::Choice(&[OFF, ON]),
    offered: false,
    ranks: Ranks::Together,
};

/// Where the stash gives the whole deck: the options that put the reference deck in its place.
pub fn on_loan() -> Options {
    let specs = [DECK_OPTION, EXPEDITION_OPTION];
    specs.iter().map(|spec| (spec.key, spec.default)).collect()
}
