//! A full profile of format 1, which every later version must open. The file never changes.

use profile::{Backup, Best, Speed, server_address};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

const FILE: &str = include_str!("../golden/profile-1.json");
const GAMES: [&str; 6] = ["crypt", "cards", "doors", "sweeper", "temple", "descent"];

/// Later versions may add fields, but keep every one that the file has.
fn assert_holds(written: &Value, original: &Value, path: &str) {
    match original {
        Value::Object(fields) => {
            for (name, field) in fields {
                assert_holds(&written[name], field, &format!("{path}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(
                written.as_array().map(Vec::len),
                Some(items.len()),
                "{path}"
            );
            for (index, item) in items.iter().enumerate() {
                assert_holds(&written[index], item, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(written, original, "{path}"),
    }
}

#[test]
fn it_opens_and_loses_nothing() {
    let backup = Backup::from_file(FILE).unwrap();
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_holds(&json(&backup.to_file()), &json(FILE), "");

    let (settings, online) = (&backup.profile.settings, &backup.profile.online);
    assert_eq!(
        (settings.music, settings.speed, settings.text_size),
        (35, Speed::Instant, 125)
    );
    assert_eq!(
        (settings.name.as_str(), settings.keys.len()),
        ("Ædda 勇者", 2)
    );
    let account = online.account(&settings.server).unwrap();
    assert!(account.has_joined() && account.waiting[0].ticket.is_some());
    assert!(backup.saves["crypt"].ticket.is_some());
}

#[test]
fn its_progress_saves_and_replays_open_in_their_games() {
    let Backup { profile, saves } = Backup::from_file(FILE).unwrap();
    for id in GAMES {
        let (game, career) = (catalog::find(id).unwrap(), &profile.games[id]);
        let mut options = career.options.clone();
        game.begin(&career.progress, &mut options).unwrap();
        game.start(engine::Seed(1), &options).unwrap();
        let saved = catalog::open(&saves[id].code).unwrap();
        assert_eq!(
            (saved.depth(), saved.outcome()),
            (saves[id].depth, None),
            "{id}"
        );
        assert_eq!(profile.best_runs(id, "easy", Best::Time).len(), 1, "{id}");
    }
    for finished in &profile.history {
        let run = catalog::open(&finished.code).unwrap();
        assert_eq!(run.outcome(), Some(&finished.outcome));
    }
}

fn spliced(text: &str, at: prop::sample::Index, cut: usize, insert: &str) -> String {
    let start = at.index(text.len());
    let (bytes, end) = (text.as_bytes(), text.len().min(start + cut));
    String::from_utf8_lossy(&[&bytes[..start], insert.as_bytes(), &bytes[end..]].concat())
        .into_owned()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn a_damaged_file_is_refused_or_read_whole(
        at: prop::sample::Index,
        cut in 0..9_usize,
        insert in "[-0-9a-z\",:{}é]{0,4}",
    ) {
        if let Ok(backup) = Backup::from_file(&spliced(FILE, at, cut, &insert)) {
            prop_assert_eq!(Backup::from_file(&backup.to_file()).unwrap(), backup);
        }
    }

    #[test]
    fn a_damaged_address_is_refused_or_settled(
        at: prop::sample::Index,
        cut in 0..9_usize,
        insert in "[:/@#?. a-zé]{0,4}",
    ) {
        if let Ok(address) = server_address(&spliced("https://example.org:8080/games/#/crypt", at, cut, &insert)) {
            prop_assert_eq!(server_address(&address), Ok(address.clone()));
        }
    }
}
