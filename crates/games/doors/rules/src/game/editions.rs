//! The editions of Doors: their options and their files.

use engine::{CHALLENGE, Edition, EditionSpec, OptionKind, OptionSpec, Ranks};

use super::help::{FIRST_HELP, SECOND_HELP};
use crate::rules::{CLASS, Doors, SKILLS, WORLD};

pub static EDITIONS: [Edition<Doors>; 2] = [Edition::new(&FIRST), Edition::new(&SECOND)];

const CLASSES: OptionSpec = earned(
    CLASS,
    "Class",
    "knight",
    OptionKind::Choice(&["knight", "wizard", "rogue", "berserker"]),
);
const WORLDS: OptionSpec = earned(
    WORLD,
    "World",
    "keep",
    OptionKind::Choice(&["keep", "coast"]),
);
const SKILL_LIST: OptionSpec = earned(SKILLS, "Skills", "", OptionKind::Text);

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: &[OptionSpec::DIFFICULTY, CLASSES, WORLDS, SKILL_LIST],
    hero: Some(CLASS),
    help: FIRST_HELP,
    files: engine::sources!("content/1":
        "artifacts.ron",
        "bases.ron",
        "classes.ron",
        "items.ron",
        "loot.ron",
        "materials.ron",
        "monsters/coast.ron",
        "monsters/common.ron",
        "monsters/keep.ron",
        "recipes.ron",
        "rooms/coast.ron",
        "rooms/common.ron",
        "rooms/keep.ron",
        "skills.ron",
        "worlds.ron",
    ),
};

const SECOND: EditionSpec = EditionSpec {
    rules: 2,
    options: &[
        OptionSpec::DIFFICULTY,
        OptionSpec {
            ranks: Ranks::Together,
            ..CLASSES
        },
        WORLDS,
        SKILL_LIST,
        OptionSpec::locks(&[OptionSpec::DIFFICULTY.key, CHALLENGE]),
        OptionSpec::challenge(&["none", "hedgehog", "glass"]),
    ],
    hero: Some(CLASS),
    help: SECOND_HELP,
    files: engine::sources!("content/2":
        "artifacts.ron",
        "bases.ron",
        "classes.ron",
        "items.ron",
        "loot.ron",
        "materials.ron",
        "monsters/coast.ron",
        "monsters/common.ron",
        "monsters/keep.ron",
        "recipes.ron",
        "rooms/coast.ron",
        "rooms/common.ron",
        "rooms/keep.ron",
        "locks.ron",
        "stage.ron",
        "tuning.ron",
        "worlds.ron",
    ),
};

/// An option that the player's unlocks set.
const fn earned(
    key: &'static str,
    label: &'static str,
    default: &'static str,
    kind: OptionKind,
) -> OptionSpec {
    OptionSpec {
        key,
        label,
        default,
        kind,
        offered: false,
        ranks: Ranks::OnlyDefault,
    }
}
