//! A full profile of each version, which every later version must open. The files never change.
//!
//! The second is the first, migrated, with runs of the toy game's two editions and one of its variants.
//! `second-edition.json` is the page's export after runs of each game's second edition, a pack and a contest.

use engine::Seed;
use profile::{Backup, Best, Category, Speed, server_address};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const FILES: [&str; 2] = [
    include_str!("../golden/profile-1.json"),
    include_str!("../golden/profile-2.json"),
];
const SECOND_EDITION: &str = include_str!("../golden/second-edition.json");
const GAMES: [&str; 6] = ["crypt", "cards", "doors", "sweeper", "temple", "descent"];

fn json_of(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn rewritten(file: &str) -> Value {
    json_of(&Backup::from_file(file).unwrap().to_file())
}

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
fn there_is_one_for_each_version() {
    let versions = FILES.map(|file| json_of(file)["profile"]["version"].clone());
    assert_eq!(json!(versions), json!(Vec::from_iter(1..=profile::VERSION)));
}

#[test]
fn the_first_loses_nothing_as_its_bests_move() {
    let (mut original, written) = (json_of(FILES[0]), rewritten(FILES[0]));
    for id in GAMES {
        let old = original["profile"]["games"][id].as_object_mut().unwrap();
        let edition = &written["profile"]["games"][id]["editions"]["1"];
        let bests = &edition["bests"];
        for (field, moved) in [
            ("options", &edition["options"]),
            ("dailies", &edition["dailies"]),
            ("best_score", &bests["score"]),
            ("deepest", &bests["depth"]),
            ("fastest_win", &bests["fastest_win"]),
        ] {
            assert_eq!(old.remove(field).as_ref(), Some(moved), "{id}.{field}");
        }
        let by_label = old.remove("bests").unwrap();
        let by_id = bests["stats"].as_object().unwrap();
        assert_eq!(by_label.as_object().unwrap().len(), by_id.len(), "{id}");
        let migrated = &json_of(FILES[1])["profile"]["games"][id]["editions"]["1"];
        assert_holds(edition, migrated, id);
    }
    original["profile"]["version"] = json!(profile::VERSION);
    assert_holds(&written, &original, "");
}

#[test]
fn the_second_loses_nothing() {
    assert_holds(&rewritten(FILES[1]), &json_of(FILES[1]), "");
    let profile = Backup::from_file(FILES[1]).unwrap().profile;
    let frost = Category {
        rules: 2,
        variant: Some("frost".to_owned()),
        pack: None,
    };
    for (category, score) in [
        (Category::usual(1), 100),
        (Category::usual(2), 40),
        (frost, 70),
    ] {
        assert_eq!(
            profile.games["tower"].bests(&category).unwrap().score,
            score
        );
        let runs = profile.best_runs("tower", &category, "normal", Best::Score);
        assert_eq!(runs[0].outcome.score, score);
    }
}

#[test]
fn one_of_the_second_edition_loses_nothing_and_its_runs_open() {
    // A file's word is not taken for it that a pack has passed its checks.
    let expected = SECOND_EDITION.replace(r#""is_checked": true"#, r#""is_checked": false"#);
    assert_holds(&rewritten(SECOND_EDITION), &json_of(&expected), "");
    let backup = Backup::from_file(SECOND_EDITION).unwrap();
    assert_eq!((backup.saves.len(), backup.packs.len()), (8, 1));
    for id in GAMES {
        let (game, career) = (catalog::find(id).unwrap(), &backup.profile.games[id]);
        game.begin(&career.progress, &mut career.options(2))
            .unwrap();
        let saved = catalog::open(&backup.saves[id].code).unwrap();
        assert_eq!((saved.record().rules, saved.outcome()), (2, None), "{id}");
    }
}

#[test]
fn their_settings_and_accounts_open() {
    for file in FILES {
        let backup = Backup::from_file(file).unwrap();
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
}

#[test]
fn their_progress_statistics_saves_and_replays_open_in_their_games() {
    let first_edition = Category::usual(1);
    for file in FILES {
        let Backup { profile, saves, .. } = Backup::from_file(file).unwrap();
        for id in GAMES {
            let (game, career) = (
                catalog::find(id).unwrap().under(1).unwrap(),
                &profile.games[id],
            );
            let mut options = career.options(1);
            game.begin(&career.progress, &mut options).unwrap();
            let stats = game.start(Seed(1), &options).unwrap().report().stats;
            for stored in career.bests(&first_edition).unwrap().stats.keys() {
                let is_known = stats.iter().any(|stat| stat.id == stored);
                assert!(is_known, "{id} has no statistic `{stored}`");
            }
            let saved = catalog::open(&saves[id].code).unwrap();
            assert_eq!(
                (saved.depth(), saved.outcome()),
                (saves[id].depth, None),
                "{id}"
            );
            let wins = profile.best_runs(id, &first_edition, "easy", Best::Time);
            assert_eq!(wins.len(), 1, "{id}");
        }
        for finished in profile.history.iter().filter(|run| run.game != "tower") {
            let run = catalog::open(&finished.code).unwrap();
            assert_eq!(run.outcome().unwrap().result(), finished.outcome.result());
        }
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
        version in 0..FILES.len(),
        at: prop::sample::Index,
        cut in 0..9_usize,
        insert in "[-0-9a-z\",:{}é]{0,4}",
    ) {
        if let Ok(backup) = Backup::from_file(&spliced(FILES[version], at, cut, &insert)) {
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
