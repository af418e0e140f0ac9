//! A profile of version 1, by each way that it can come in.

use profile::storage::{Saver, Texts};
use profile::{Backup, Category, Profile, Unreadable};
use serde_json::{Value, json};

fn first_version() -> Value {
    let outcome = json!({ "won": true, "score": 9, "cause": "got out" });
    let career = json!({
        "runs": 3, "options": { "difficulty": "hard" }, "best_score": 9, "deepest": 4,
        "fastest_win": 70, "bests": { "Oracle's answers": 2, " Turns (all) ": 5 },
        "dailies": { "2026-01-02": outcome }, "medals": [1],
    });
    json!({ "version": 1, "games": { "tower": career } })
}

fn migrated() -> Profile {
    Profile::from_json(&first_version().to_string()).unwrap()
}

fn loaded(entries: &[(&str, String)], journal: Option<Value>) -> (Saver, Backup) {
    let stored: Texts = entries
        .iter()
        .map(|(key, text)| (key.to_string(), text.clone()))
        .collect();
    let journal = journal.map(|journal| journal.to_string());
    let mut saver = Saver::default();
    let backup = saver
        .load("new tab", stored, journal.as_deref(), 0)
        .unwrap();
    (saver, backup)
}

#[test]
fn what_it_holds_is_the_first_editions() {
    let profile = migrated();
    let career = &profile.games["tower"];
    let bests = career.bests(&Category::usual(1)).unwrap();
    assert_eq!(
        (bests.score, bests.depth, bests.fastest_win),
        (9, 4, Some(70))
    );
    assert_eq!(
        json!(bests.stats),
        json!({ "oracle_s_answers": 2, "turns_all": 5 })
    );
    assert_eq!(career.options(1).get("difficulty"), "hard");
    assert_eq!(career.daily(1, "2026-01-02").unwrap().score, 9);
    assert_eq!(career.bests(&Category::usual(2)), None);
    assert_eq!(career.daily(2, "2026-01-02"), None);
}

#[test]
fn it_is_written_as_version_2_with_its_unknown_fields_and_none_of_the_old() {
    let text = migrated().to_json();
    let written: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(written["version"], 2);
    assert_eq!(written["games"]["tower"]["medals"], json!([1]));
    assert_eq!(written["games"]["tower"].get("best_score"), None);
    assert_eq!(Profile::from_json(&text).unwrap(), migrated());
}

#[test]
fn it_comes_from_a_file() {
    let file = json!({ "profile": first_version() }).to_string();
    assert_eq!(Backup::from_file(&file).unwrap().profile, migrated());
}

#[test]
fn it_comes_from_the_database_which_a_mere_visit_leaves_as_it_is() {
    let (mut saver, backup) = loaded(&[("profile", first_version().to_string())], None);
    assert_eq!(backup.profile, migrated());
    assert_eq!(saver.tasks(), []);
}

#[test]
fn it_comes_from_the_unload_journal() {
    let journal = json!({ "tab": "7", "changes": { "profile": first_version().to_string() } });
    let (_, backup) = loaded(&[("lease", "7".to_owned())], Some(journal));
    assert_eq!(backup.profile, migrated());
}

#[test]
fn it_comes_from_the_replaced_profiles_and_a_newer_one_does_not() {
    let kept = |profile: Value| json!({ "profile": profile }).to_string();
    let entries = [
        ("replaced:1", kept(first_version())),
        ("replaced:2", kept(json!({ "version": 3 }))),
    ];
    let (mut saver, present) = loaded(&entries, None);
    let [earlier] = &saver.entries.replaced()[..] else {
        panic!("one can be gone back to");
    };
    assert_eq!(earlier.backup.profile, migrated());

    saver.entries.import(&earlier.backup, &present, 3);
    assert_eq!(saver.entries.replaced().len(), 1, "it is not kept twice");
}

#[test]
fn damage_to_a_field_that_moves_is_not_passed_over() {
    let mut profile = first_version();
    profile["games"]["tower"]["best_score"] = json!("many");
    let refusal = Profile::from_json(&profile.to_string()).unwrap_err();
    assert!(matches!(refusal, Unreadable::Damaged(_)), "{refusal}");
}
