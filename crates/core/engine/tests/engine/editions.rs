use engine::content::Source;
use engine::harness::{assert_editions_stand_apart, next_edition};
use engine::{AnyGame, BadOptions, Edition, Options, Seed};

use crate::toy::{GAME, Ladder};

fn second() -> &'static Edition<Ladder> {
    next_edition(&[
        ("candles.ron", "3", "5"),
        ("birds.ron", "[]", r#"[(id: "owl", rung: 4)]"#),
    ])
}

#[test]
fn two_editions_play_in_one_process() {
    assert_editions_stand_apart(second(), "bird.owl", &Options::default());
}

#[test]
#[should_panic = "the two play alike"]
fn an_edition_that_changes_no_play_fails_the_harness() {
    let owl_alone = next_edition::<Ladder>(&[("birds.ron", "[]", r#"[(id: "owl", rung: 4)]"#)]);
    assert_editions_stand_apart(owl_alone, "bird.owl", &Options::default());
}

#[test]
fn a_file_replaces_its_namesake_and_the_rest_are_inherited() {
    let files = next_edition::<Ladder>(&[("candles.ron", "3", "5")]).files();
    let paths: Vec<_> = files
        .names()
        .into_iter()
        .map(|name| Source::path(&files.get(name).unwrap()))
        .collect();
    assert_eq!(paths, ["toy/birds.ron", "test/candles.ron"]);
}

#[test]
fn a_run_and_its_record_name_their_edition() {
    let run = second().start(Seed(0), &Options::default()).unwrap();
    assert_eq!((run.rules(), run.record().rules), (2, 2));
    assert_eq!(second().under(1).unwrap().rules(), 1);
    let newest = 1;
    for given in [0, 2] {
        let error = GAME.under(given).err();
        assert_eq!(error, Some(BadOptions::Rules { given, newest }));
    }
}

#[test]
fn a_record_whose_cause_is_worded_otherwise_replays_with_todays_words() {
    let mut run = GAME.start(Seed(0), &Options::default()).unwrap();
    run.play_out("careful", None).unwrap();
    let mut record = run.record();
    record.outcome.as_mut().unwrap().cause = "got up there".to_owned();
    let replayed = GAME.resume(&record).unwrap();
    assert_eq!(replayed.outcome().unwrap().cause, "reached the top");

    record.outcome.as_mut().unwrap().won = false;
    assert!(GAME.resume(&record).is_err());
}

#[test]
fn an_edition_that_does_not_load_fails_the_content_check() {
    let broken = next_edition::<Ladder>(&[("candles.ron", "3", "many")]);
    assert_eq!(
        broken.check_content().unwrap_err().to_string(),
        "test/candles.ron:1: expected a whole number, 0 or more, and found `many`"
    );
}

#[test]
fn an_option_must_be_a_choice_of_its_tables_ids_in_their_order() {
    let fault = |key: &str, ids: &str| GAME.edition().choices_fault(key, ids.split(", "));
    assert_eq!(fault("difficulty", "easy, normal, hard"), None);
    for (key, ids) in [
        ("difficulty", "easy, normal"),
        ("difficulty", "easy, normal, hard, brutal"),
        ("difficulty", "normal, easy, hard"),
        ("spare", "0"),
        ("colour", "red"),
    ] {
        let expected = format!("option `{key}` must list: {ids}");
        assert_eq!(fault(key, ids), Some(expected));
    }
}
