//! Each edition's options, help and files.

use engine::{CHALLENGE, Edition, EditionSpec, OptionKind, OptionSpec, Ranks, sources};

use super::help::{FIRST_HELP, HELP};
use crate::rules::Sweeper;
use crate::rules::options::{
    CUSTOM, DEFAULT_SIZE, DELVE, FAMILIES, GREAT, HALL, LESSON, NUMBER, PUZZLE, SIZE,
};

pub static EDITIONS: [Edition<Sweeper>; 2] = [Edition::new(&FIRST), Edition::new(&SECOND)];

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: &[OptionSpec::DIFFICULTY, TEACHING_BOARD],
    hero: None,
    help: FIRST_HELP,
    files: sources!("content/1": "kinds.ron", "rules.ron", "halls.ron", "lesson.ron", "switches.ron"),
};

const SECOND: EditionSpec = EditionSpec {
    rules: 2,
    options: &[
        OptionSpec {
            key: HALL,
            label: "Hall",
            default: DELVE,
            kind: OptionKind::Choice(&[DELVE, GREAT, CUSTOM, PUZZLE]),
            offered: true,
            ranks: Ranks::Apart {
                except: &[CUSTOM, PUZZLE],
            },
        },
        OptionSpec::DIFFICULTY,
        unlisted(FAMILIES, "Custom: families", "", OptionKind::Text),
        unlisted(
            SIZE,
            "Custom: size",
            DEFAULT_SIZE,
            OptionKind::Choice(&["small", "medium", "large"]),
        ),
        unlisted(NUMBER, "Puzzle: number", "", OptionKind::Text),
        TEACHING_BOARD,
        OptionSpec::locks(&[OptionSpec::DIFFICULTY.key, HALL, CHALLENGE]),
        OptionSpec::challenge(&["none", "last_heart", "by_heart"]),
    ],
    hero: None,
    help: HELP,
    files: sources!("content/2":
        "delve.ron", "families.ron", "floors.ron", "kinds.ron", "lesson.ron", "masters.ron", "puzzles.ron",
        "sizes.ron", "stage.ron", "strangers.ron", "switches.ron", "tools.ron", "twists.ron", "locks.ron",
    ),
};

const TEACHING_BOARD: OptionSpec = unlisted(
    LESSON,
    "Teaching board",
    "off",
    OptionKind::Choice(&["off", "on"]),
);

/// An option that progress or the game's own panel sets.
const fn unlisted(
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
