//! A second edition beside the first, and files that do not load.

use engine::content::ContentError;
use engine::harness::{assert_editions_stand_apart, next_edition};
use engine::{AnyGame, Edition, Options, Seed};
use temple::Temple;

use crate::support::GAME;

const FOURTH_VASE: &str = r#"
    (id: "alabaster", name: "Alabaster jar", loses: 50, returns: 0, doubles: 50, text: "All or nothing."),
]"#;

fn second() -> &'static Edition<Temple> {
    next_edition(&[
        ("tuning.ron", "head_start: 50000", "head_start: 65000"),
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
    assert_editions_stand_apart(second(), "alabaster", &Options::default());
}

#[test]
fn a_changed_number_shows_in_play() {
    let deadline =
        |game: &dyn AnyGame| game.start(Seed(1), &Options::default()).unwrap().deadline();
    assert_eq!(deadline(second()), Some(65_000));
    assert_eq!(deadline(GAME), Some(50_000));
}

#[test]
fn a_broken_reference_names_its_file_line_and_field() {
    assert_eq!(
        error_of("cycle.ron", r#"idea: "pillar""#, r#"idea: "column""#).to_string(),
        "test/cycle.ron:15: `[6].Fresh.idea`: there is no idea `column`"
    );
    assert_eq!(
        error_of("vases.ron", r#"id: "glazed""#, r#"id: "fired""#).to_string(),
        "content/1/players.ron:16: `careful.bets.When.vase`: there is no vase `glazed`"
    );
}

#[test]
fn what_could_not_be_played_does_not_load() {
    for (file, old, new, cause) in [
        ("tuning.ron", "after: 28", "after: 0", "at least 1"),
        ("tuning.ron", "easy: 186, ", "", "needs a pace"),
        ("vases.ron", "loses: 10", "loses: 11", "add up to 100"),
        ("cycle.ron", "\n[", "\n[Variation(),", "a fresh board"),
        ("cycle.ron", "chain-1", "tangle", "tangle"),
        ("lore.ron", "\"oracle\"", "\"seer\"", "no thing `oracle`"),
    ] {
        let error = error_of(file, old, new);
        assert!(
            error.file.ends_with(file) && error.line.is_some(),
            "{error}"
        );
        assert!(error.cause.contains(cause), "{error}");
    }
}
