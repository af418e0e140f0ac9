mod expedition;
mod export;
mod golden;
mod offer;
mod online;
mod race_name;
mod saving;

use engine::{AnyGame, AnyRun, Listed, Options, Seed};
use profile::{Backup, BadAddress, Best, Profile, Save, Unreadable, server_address};
use serde_json::{Value, json};

fn started(seed: u64) -> Box<dyn AnyRun> {
    let game = Listed::<crypt::Crypt>::GAME;
    game.start(Seed(seed), &Options::default()).unwrap()
}

fn given_up(seed: u64, at: u32) -> Box<dyn AnyRun> {
    let mut run = started(seed);
    run.give_up(at).unwrap();
    run
}

fn won() -> Box<dyn AnyRun> {
    let played = (1..50).map(|seed| {
        let mut run = started(seed);
        run.play_out("careful", None).unwrap();
        run
    });
    let mut wins = played.filter(|run| run.outcome().is_some_and(|outcome| outcome.won));
    wins.next().expect("the bot wins some runs")
}

fn backup() -> Backup {
    let mut backup = Backup::default();
    backup
        .profile
        .settle(&*given_up(u64::MAX, 5000), None, "2026-01-02");
    let save = Save {
        code: started(2).record().to_code(),
        clock: 1234,
        depth: 1,
        daily: None,
        ticket: None,
        is_preview: false,
        unknown: Default::default(),
    };
    backup.saves.insert("crypt".to_owned(), save);
    backup
}

#[test]
fn settling_counts_runs_wins_and_streaks() {
    let win = won();
    let mut profile = Profile::default();
    for run in [&*win, &*win, &*given_up(1, 9000)] {
        profile.settle(run, None, "2026-01-02");
    }
    let career = &profile.games["crypt"];
    assert_eq!(
        (career.runs, career.wins, career.streak, career.best_streak),
        (3, 2, 0, 2)
    );
    assert_eq!(career.best_score, win.outcome().unwrap().score);
    assert_eq!(career.fastest_win, Some(win.log().millis()));
    assert_eq!(career.deepest, 10);
    assert!(!career.is_news(&win.report()));
    assert_eq!(profile.history[0].outcome.cause, "gave up");
}

#[test]
fn a_run_in_progress_is_not_settled() {
    let mut profile = Profile::default();
    profile.settle(&*started(1), None, "2026-01-02");
    assert_eq!(profile, Profile::default());
}

#[test]
fn only_the_first_attempt_at_a_daily_is_kept() {
    let mut profile = Profile::default();
    profile.settle(&*given_up(1, 0), Some("2026-01-02"), "2026-01-02");
    profile.settle(&*won(), Some("2026-01-02"), "2026-01-03");
    assert!(!profile.games["crypt"].dailies["2026-01-02"].won);
}

#[test]
fn the_history_keeps_the_newest_twenty() {
    let mut profile = Profile::default();
    for seed in 0..25 {
        profile.settle(&*given_up(seed, 0), None, "2026-01-02");
    }
    let seeds: Vec<u64> = profile.history.iter().map(|run| run.seed.0).collect();
    assert_eq!(seeds, (5..25).rev().collect::<Vec<_>>());
    assert_eq!(profile.games["crypt"].runs, 25);
}

#[test]
fn an_achievement_is_new_only_once() {
    let report = won().report();
    let mut profile = Profile::default();
    let career = profile.career_mut("crypt");
    assert_eq!(career.discover(&report), report.achievements);
    assert!(!report.achievements.is_empty());
    assert!(career.discover(&report).is_empty());
}

#[test]
fn a_backup_reads_back_however_it_was_saved() {
    let file = backup().to_file();
    for text in [
        file.clone(),
        format!("\u{feff}{file}\n\n"),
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
    json["games"]["crypt"]["medals"] = json!([1, 2]);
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
fn practice_sets_no_bests() {
    let calm = Options::default().with("mode", "calm");
    let armed = Options::default().with("relics", "lantern");
    for (id, options) in [("temple", calm), ("descent", armed)] {
        let mut run = catalog::find(id).unwrap().start(Seed(1), &options).unwrap();
        run.play_out("careful", Some(3)).unwrap();
        run.give_up(run.log().millis()).unwrap();
        assert!(run.outcome().unwrap().score > 0);
        let mut profile = Profile::default();
        profile.settle(&*run, None, "2026-01-02");
        let career = &profile.games[id];
        assert_eq!((career.runs, career.best_score, career.deepest), (1, 0, 0));
        assert!(profile.best_runs(id, "normal", Best::Score).is_empty());
    }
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
        refusal(r#"{"profile":{"version":2}}"#),
        Unreadable::Newer(2)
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

#[test]
fn the_best_runs_outlast_the_history() {
    let mut profile = Profile::default();
    let mut scores = Vec::new();
    for seed in 1..=8 {
        let mut run = started(seed);
        run.play_out("careful", Some(2)).unwrap();
        let _ = run.give_up(run.log().millis());
        scores.push(run.outcome().unwrap().score);
        profile.settle(&*run, None, "2026-01-02");
    }
    for seed in 0..25 {
        profile.settle(&*given_up(seed, 1), None, "2026-01-03");
    }
    scores.sort_by(|one, other| other.cmp(one));
    let best = profile.best_runs("crypt", "normal", Best::Score);
    let kept: Vec<_> = best.iter().map(|run| run.outcome.score).collect();
    assert_eq!(kept, scores[..5]);
    assert!(profile.best_runs("crypt", "normal", Best::Time).is_empty());
    assert!(profile.best_runs("crypt", "hard", Best::Score).is_empty());
}

#[test]
fn a_servers_address_reads_as_people_paste_it() {
    let addresses = [
        ("", ""),
        (" Example.org/ \r\n", "https://example.org"),
        (
            "\u{feff}<HTTPS://example.org/Games/index.html?debug#/crypt>",
            "https://example.org/Games",
        ),
        ("192.168.1.7:7420", "http://192.168.1.7:7420"),
        ("localhost:7420/#/scores", "http://localhost:7420"),
        ("[::1]:80", "http://[::1]:80"),
    ];
    for (typed, address) in addresses {
        assert_eq!(server_address(typed).as_deref(), Ok(address));
    }
    assert_eq!(
        server_address("file:///undercroft.html"),
        Err(BadAddress::Scheme)
    );
    for typed in ["two words", "https://", "https://user:secret@example.org"] {
        assert_eq!(server_address(typed), Err(BadAddress::Malformed), "{typed}");
    }
}
