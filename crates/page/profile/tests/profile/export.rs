//! What an exported file says of itself, and that it always imports.

use profile::{Backup, KEY_WARNING, LARGE_FILE_BYTES, Unreadable};
use serde_json::{Value, json};

use crate::backup::backup;

fn golden() -> Backup {
    Backup::from_file(include_str!("../golden/profile-1.json")).unwrap()
}

#[test]
fn a_profile_that_has_outgrown_the_limit_still_imports() {
    let mut large = golden();
    large.profile.history[0].code = "0".repeat(LARGE_FILE_BYTES);
    let file = large.to_file();
    assert!(Backup::begins(&file[..1000]));
    assert!(Backup::from_file(&file).unwrap() == large);
}

#[test]
fn a_large_file_of_another_kind_is_refused_unread() {
    let other = format!(r#"{{"frames":"{}"}}"#, "0".repeat(LARGE_FILE_BYTES));
    assert!(matches!(
        Backup::from_file(&other),
        Err(Unreadable::TooLarge)
    ));
}

#[test]
fn a_save_that_does_not_open_is_exported_without_spoiling_the_file() {
    let mut spoilt = backup();
    let mut damaged = spoilt.saves["tower"].clone();
    damaged.code = "UC1-ABCD".to_owned();
    spoilt.saves.insert("cards".to_owned(), damaged.clone());
    let file = spoilt.to_file();
    assert_eq!(Backup::from_file(&file).unwrap(), backup());
    let json: Value = serde_json::from_str(&file).unwrap();
    assert_eq!(json["unreadable"], json!({ "cards": damaged }));
}

#[test]
fn a_refusal_names_the_line_or_says_that_there_is_none() {
    let refusal = |text: &str| Backup::from_file(text).unwrap_err().to_string();
    let edited = backup()
        .to_file()
        .replace(r#""music": 80"#, r#""music": "80""#);
    let line = edited
        .lines()
        .position(|line| line.contains("music"))
        .unwrap()
        + 1;
    assert!(refusal(&edited).contains(&format!(r#""80", expected u8 at line {line} "#)));
    assert_eq!(refusal("\u{feff}\r\n"), "it is empty");
}

#[test]
fn a_file_with_a_key_says_so_in_its_name_and_its_text() {
    let (keyed, plain) = (golden(), backup());
    assert!(keyed.to_file().contains(KEY_WARNING));
    assert_eq!(
        keyed.file_name("2027-01-02"),
        "undercroft-profile-2027-01-02-with-secret-key.json"
    );
    assert!(!plain.to_file().contains(KEY_WARNING));
    assert_eq!(
        plain.file_name("2027-01-02"),
        "undercroft-profile-2027-01-02.json"
    );
}

#[test]
fn a_summary_names_what_an_import_would_replace() {
    assert_eq!(
        backup().summary(),
        "1 finished run, 1 run in progress and no leaderboard key"
    );
    let summary = golden().summary();
    assert!(summary.ends_with(" finished runs, 6 runs in progress and a leaderboard key"));
}
