//! A further edition beside the newest, and files that do not load.

use engine::content::ContentError;
use engine::harness::{assert_editions_stand_apart, next_edition};
use engine::{AnyGame, Edition, Options, Seed};
use temple::Temple;

use crate::support::SECOND;

const FOURTH_VASE: &str = r#"
    (id: "alabaster", name: "Alabaster jar", loses: 50, returns: 0, doubles: 50, text: "All or nothing."),
]"#;

fn next() -> &'static Edition<Temple> {
    next_edition(&[
        ("tuning.ron", "head_start: 60000", "head_start: 65500"),
        ("vases.ron", "\n]", FOURTH_VASE),
    ])
}

fn error_of(file: &str, old: &str, new: &str) -> ContentError {
    next_edition::<Temple>(&[(file, old, new)])
        .load()
        .err()
        .unwrap()
}

#[test]
fn two_editions_play_in_one_process() {
    assert_editions_stand_apart(next(), "alabaster", &Options::default());
}

#[test]
fn a_changed_number_shows_in_play() {
    let deadline =
        |game: &dyn AnyGame| game.start(Seed(1), &Options::default()).unwrap().deadline();
    assert_eq!(deadline(next()), Some(65_500));
    assert_eq!(deadline(SECOND), Some(60_000));
}

#[test]
fn a_broken_reference_names_its_file_line_and_field() {
    let error = error_of("cycle.ron", r#"idea: "pillar""#, r#"idea: "column""#);
    assert_eq!(
        error.to_string(),
        "test/cycle.ron:25: `[5].Gates.quick.idea`: there is no idea `column`"
    );
    let error = error_of("vases.ron", r#"id: "clay""#, r#"id: "fired""#);
    assert_eq!(
        error.to_string(),
        "content/2/players.ron:16: `casual.bets.Always`: there is no vase `clay`"
    );
}

#[test]
fn what_could_not_be_played_does_not_load() {
    for (file, old, new, cause) in [
        (
            "tuning.ron",
            "halved_after: ",
            "halved_after: 0, //",
            "at least 1",
        ),
        ("tuning.ron", "easy: ", "hard: ", "needs a pace"),
        ("vases.ron", "loses: 10", "loses: 11", "add up to 100"),
        ("cycle.ron", "\n[", "\n[Variation(),", "a fresh board"),
        ("cycle.ron", "chain-1", "tangle", "tangle"),
        ("lore.ron", "\"oracle\"", "\"seer\"", "no thing `oracle`"),
        (
            "tuning.ron",
            "tools_shown: 3",
            "tools_shown: 9",
            "at most 3",
        ),
        ("stones/ice.ron", "ice=B", "ice=Q", "Q"),
        ("stones/ice.ron", "par: 2", "par: 0", "from 2"),
        ("blessings/lava.ron", "on: Ask, ", "", "go together"),
    ] {
        let error = error_of(file, old, new);
        assert!(
            error.file.ends_with(file) && error.place.is_some(),
            "{error}"
        );
        assert!(error.cause.contains(cause), "{error}");
    }
}
