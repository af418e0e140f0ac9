//! Each edition's options, help and files.

use engine::{CHALLENGE, Edition, EditionSpec, OptionKind, OptionSpec, Ranks};

use super::help::{FIRST_HELP, HELP};
use crate::rules::{Crypt, HERO_KEY, SIZE_KEY};

pub static EDITIONS: [Edition<Crypt>; 2] = [Edition::new(&FIRST), Edition::new(&SECOND)];

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: &[OptionSpec::DIFFICULTY, SIZE],
    hero: None,
    help: FIRST_HELP,
    files: engine::sources!("content/1":
        "tuning.ron", "enemies.ron", "warden.ron", "weapons.ron", "boons.ron",
        "services.ron", "rooms.ron", "props.ron", "themes.ron",
    ),
};

const SECOND: EditionSpec = EditionSpec {
    rules: 2,
    options: &[
        HERO,
        OptionSpec::DIFFICULTY,
        SIZE,
        OptionSpec::locks(&[OptionSpec::DIFFICULTY.key, SIZE_KEY, CHALLENGE]),
        OptionSpec::challenge(&["none", "tinderbox", "no_hands"]),
    ],
    hero: Some(HERO_KEY),
    help: HELP,
    files: engine::sources!("content/2":
        "tuning.ron", "enemies.ron", "warden.ron", "weapons.ron", "boons.ron", "builds.ron", "services.ron",
        "rooms.ron", "props.ron", "themes.ron", "heroes.ron", "skills.ron", "terrain.ron", "templates.ron",
        "bands.ron", "stage.ron", "twists.ron", "locks.ron",
    ),
};

const HERO: OptionSpec = OptionSpec {
    key: HERO_KEY,
    label: "Hero",
    default: "sexton",
    kind: OptionKind::Choice(&["sexton", "tumbler", "lamplighter"]),
    offered: true,
    ranks: Ranks::Together,
};

const SIZE: OptionSpec = OptionSpec {
    key: SIZE_KEY,
    label: "Size",
    default: "medium",
    kind: OptionKind::Choice(&["small", "medium", "large"]),
    offered: true,
    ranks: Ranks::OnlyDefault,
};
