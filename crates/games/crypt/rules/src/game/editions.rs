//! Each edition's options, help and files.

use engine::{Edition, EditionSpec, OptionKind, OptionSpec, Ranks};

use super::help::HELP;
use crate::rules::{Crypt, SIZE_KEY};

pub static EDITIONS: [Edition<Crypt>; 1] = [Edition::new(&FIRST)];

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: &[OptionSpec::DIFFICULTY, SIZE],
    hero: None,
    help: HELP,
    files: engine::sources!("content/1":
        "tuning.ron", "enemies.ron", "warden.ron", "weapons.ron", "boons.ron",
        "services.ron", "rooms.ron", "props.ron", "themes.ron",
    ),
};

const SIZE: OptionSpec = OptionSpec {
    key: SIZE_KEY,
    label: "Size",
    default: "medium",
    kind: OptionKind::Choice(&["small", "medium", "large"]),
    offered: true,
    ranks: Ranks::OnlyDefault,
};
