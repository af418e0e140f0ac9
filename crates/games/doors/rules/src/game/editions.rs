//! The editions of Doors: their options and their files.

use engine::{Edition, EditionSpec, OptionKind, OptionSpec, Ranks};

use super::help::HELP;
use crate::rules::{CLASS, Doors, SKILLS, WORLD};

pub static EDITIONS: [Edition<Doors>; 1] = [Edition::new(&FIRST)];

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: &[
        OptionSpec::DIFFICULTY,
        earned(
            CLASS,
            "Class",
            "knight",
            OptionKind::Choice(&["knight", "wizard", "rogue", "berserker"]),
        ),
        earned(
            WORLD,
            "World",
            "keep",
            OptionKind::Choice(&["keep", "coast"]),
        ),
        earned(SKILLS, "Skills", "", OptionKind::Text),
    ],
    hero: Some(CLASS),
    help: HELP,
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
