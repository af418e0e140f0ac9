//! Profiles and saves as text.

use engine::Options;
use profile::{Backup, Profile, Save, Unreadable};
use serde_json::{Value, json};

use crate::toy::{FIRST, SECOND, climbed, ended};

pub fn backup() -> Backup {
    let mut backup = Backup::default();
    backup.profile.settle(
        &*ended(SECOND, u64::MAX, &Options::default(), 5),
        None,
        "2026-01-02",
    );
    let save = Save {
        code: climbed(FIRST, 2, &Options::default(), 0).record().to_code(),
        clock: 1234,
        depth: 1,
        daily: None,
        ticket: None,
        is_preview: false,
        unknown: Default::default(),
    };
    backup.saves.insert("tower".to_owned(), save);
    backup
}

#[test]
fn a_backup_reads_back_however_it_was_saved() {
    let file = backup().to_file();
    for text in [
        file.clone(),
        format!("\u{feff}{file}\n\n\u{1a}"),
        file.replace('\n', "\r\n"),
    ] {
        assert_eq!(Backup::from_file(&text).unwrap(), backup());
    }
}

#[test]
fn unknown_sections_survive_a_round_trip() {
    let mut json: Value = serde_json::from_str(&backup().profile.to_json()).unwrap();
    json["pets"] = json!({ "rat": 1 });
    json["settings"]["fog"] = json!("thick");
    json["games"]["tower"]["medals"] = json!([1, 2]);
    json["games"]["tower"]["editions"]["2"]["locks"] = json!(3);
    json["games"]["tower"]["editions"]["2"]["bests"]["combo"] = json!(4);
    json["history"][0]["mood"] = json!("grim");
    let written = Profile::from_json(&json.to_string()).unwrap().to_json();
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), json);
}

#[test]
fn a_save_keeps_the_fields_of_a_later_version() {
    let json = json!({
        "code": "UC1-", "clock": 1, "depth": 1, "daily": null, "weather": "wet",
        "ticket": { "id": "a", "since": 2, "server": "far" },
    });
    let written = Save::from_json(&json.to_string()).unwrap().to_json();
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), json);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let file = backup().to_file();
    let refusal = |text: &str| Backup::from_file(text).unwrap_err();
    assert!(matches!(
        refusal(&file[..file.len() / 2]),
        Unreadable::NotJson(_)
    ));
    assert!(matches!(refusal("{}"), Unreadable::NotAProfile));
    let quoted = refusal(r#"{"profile":{"version":"1"}}"#).to_string();
    assert!(quoted.contains(r#"string "1""#), "{quoted}");
    assert!(matches!(refusal("[1]"), Unreadable::NotAProfile));
    assert!(matches!(
        refusal(r#"{"profile":{"version":3}}"#),
        Unreadable::Newer(3)
    ));
    assert!(matches!(
        refusal(r#"{"profile":{"version":1,"games":3}}"#),
        Unreadable::Damaged(_)
    ));
    assert!(matches!(
        refusal(&file.replace("UC1-", "UC1-0")),
        Unreadable::Save { .. }
    ));
    assert!(matches!(
        refusal(&" ".repeat(profile::LARGE_FILE_BYTES + 1)),
        Unreadable::TooLarge
    ));
}
