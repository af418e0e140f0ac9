//! Each edition's options, help and files.

use engine::{Edition, EditionSpec, OptionKind, OptionSpec, Ranks, sources};

use super::help::HELP;
use crate::rules::{LESSON_KEY, Sweeper};

const LESSON: OptionSpec = OptionSpec {
    key: LESSON_KEY,
    label: "Teaching board",
    default: "off",
    kind: OptionKind::Choice(&["off", "on"]),
    offered: false,
    ranks: Ranks::OnlyDefault,
};

pub static EDITIONS: [Edition<Sweeper>; 1] = [Edition::new(&EditionSpec {
    rules: 1,
    options: &[OptionSpec::DIFFICULTY, LESSON],
    hero: None,
    help: HELP,
    files: sources!("content/1": "kinds.ron", "rules.ron", "halls.ron", "lesson.ron"),
})];
