use std::fs;

use engine::{Record, Seed};
use ranking::api::{Code, RUNS, Receipt, RunDetail, Scores, Submission};
use server::backup::{self, Line};
use server::harness::{RedisServer, key};
use server::store::Item;
use tempfile::{TempDir, tempdir};

use crate::serve::{Served, resignation, sqlite_in};
use crate::support::{Ran, path_in, undercroft, undercroft_with_input, utf16};

const GOLDEN_DATABASE: &[u8] =
    include_bytes!("../../crates/online/server/tests/golden/scores-1.db");
/// The commands that make it, one a line.
const GOLDEN_REDIS: &str = include_str!("../../crates/online/server/tests/golden/redis-1.jsonl");
const GOLDEN_BACKUP: &str = include_str!("../../crates/online/server/tests/golden/scores-1.jsonl");

fn scores(store: &str, arguments: &[&str]) -> Ran {
    undercroft(&[&["scores"], arguments, &["--store", store]].concat())
}

fn import(store: &str, backup: impl AsRef<[u8]>) -> Ran {
    undercroft_with_input(&["scores", "--store", store, "import", "-"], backup)
}

fn names(served: &Served) -> Vec<String> {
    let scores: Scores = served.client().get("/api/v1/scores/doors").ok();
    scores.entries.into_iter().map(|row| row.name).collect()
}

/// A server with a row each for players 1 to 3, and the ids of their runs.
fn populated(folder: &TempDir) -> (Served, [String; 3]) {
    let served = Served::on(&sqlite_in(folder), &[]);
    let runs = [1, 2, 3].map(|player| {
        let submission = resignation("doors", player, Seed(player.into()));
        served.client().post(RUNS, &submission).ok::<Receipt>().run
    });
    (served, runs)
}

#[test]
fn a_backup_moves_the_boards_to_redis() {
    let folder = tempdir().unwrap();
    let ((served, _), redis) = (populated(&folder), RedisServer::start(folder.path()));
    let (sqlite, file) = (sqlite_in(&folder), path_in(&folder, "backup.jsonl"));
    assert!(scores(&sqlite, &["export", &file]).ok().contains("3 runs"));
    assert!(
        scores(&redis.url(), &["import", &file])
            .ok()
            .contains("3 gained")
    );
    assert!(
        scores(&redis.url(), &["import", &file])
            .ok()
            .contains("0 gained")
    );
    assert_eq!(names(&Served::on(&redis.url(), &[])), names(&served));

    scores(&sqlite, &["export", &path_in(&folder, "scores.db")]).fails(2, "the store itself");
    let (url, before) = (redis.url(), fs::read(&file).unwrap());
    drop(redis);
    let refused = scores(&url, &["export", &file]);
    refused.fails(1, "cannot reach redis://127.0.0.1");
    assert!(!refused.stderr.contains(RedisServer::PASSWORD));
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn a_backup_is_read_however_it_was_saved_but_a_bad_one_changes_nothing() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    drop(populated(&folder));
    let (backup, store) = (
        scores(&sqlite_in(&folder), &["export"]).ok(),
        sqlite_in(&elsewhere),
    );
    let lines: Vec<&str> = backup.lines().collect();
    for (bad, words) in [
        (String::new(), "empty"),
        (lines[..3].join("\n"), "cut short"),
        (lines[1..].join("\n"), "line 1: a backup must begin"),
        (
            backup[..backup.len() - 40].to_owned(),
            "line 4: it is not a line of a backup",
        ),
        (
            backup.replace("\"format\":2", "\"format\":3"),
            "newer Undercroft",
        ),
        (
            backup.replace("\"millis\":0", "\"millis\":1"),
            "line 2: the run's play time",
        ),
        (
            backup.replace("score/all", "time/all"),
            "not a board of this run",
        ),
        (backup.replace("p3", "\\u202e"), "line 4: A name cannot"),
    ] {
        import(&store, bad).fails(1, words);
    }
    scores(&store, &["export"]).fails(1, "there is no store");

    let from_windows = utf16(
        &backup.replace('\n', " \r\n\r\n").repeat(2),
        u16::to_le_bytes,
    );
    assert!(
        import(&store, from_windows)
            .ok()
            .contains("6 runs, of which 3")
    );
    assert_eq!(scores(&store, &["export"]).ok(), backup);
}

#[test]
fn a_moderator_removes_and_bans_while_the_server_runs() {
    let folder = tempdir().unwrap();
    let ((served, runs), store) = (populated(&folder), sqlite_in(&folder));
    assert_eq!(names(&served).len(), 3);
    assert!(
        scores(&store, &["remove", "--run", &runs[0]])
            .ok()
            .contains("1 row")
    );
    let said = scores(&store, &["remove", "--run", &runs[1], "--ban"]).ok();
    assert_eq!(names(&served), ["p3"]);
    let send_again = || {
        served
            .client()
            .post(RUNS, &resignation("doors", 2, Seed(9)))
    };
    send_again().fails(403, Code::Banned, "banned");

    let player = said
        .split([' ', ','])
        .find(|word| word.len() == 32)
        .unwrap();
    scores(&store, &["unban", "--player", player]).ok();
    scores(&store, &["unban", "--player", player]).fails(1, "not banned");
    assert_eq!(send_again().status, 201);
    scores(&store, &["remove", "--key", &key(3)]).ok();
    assert_eq!(names(&served), ["p2"]);

    scores(&store, &["remove", "--run", &runs[0]]).fails(1, "no run");
    scores(&store, &["remove", "--key", &key(3)]).fails(1, "no rows");
    scores(&store, &["remove", "--run", "7"]).fails(2, "32 hex digits");
    scores(&store, &["remove"]).fails(2, "--run");
}

#[test]
fn released_stores_and_backups_replay_and_are_served_whole() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(path_in(&folder, "scores.db"), GOLDEN_DATABASE).unwrap();
    let redis = RedisServer::start(folder.path());
    for line in GOLDEN_REDIS.lines() {
        let words: Vec<String> = serde_json::from_str(line).unwrap();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        redis.command::<()>(&words);
    }
    // An import replays each run, and checks its id and its boards.
    import(&sqlite_in(&elsewhere), GOLDEN_BACKUP).ok();

    for store in [sqlite_in(&folder), redis.url(), sqlite_in(&elsewhere)] {
        let served = Served::on(
            &store,
            &["--keep-dailies", "65535", "--work-limit", "60000"],
        );
        assert_shows_the_golden_rows(&served);
        assert_knows_the_golden_keys(&served);
    }
}

#[test]
fn a_released_backup_with_a_contest_replays_and_comes_out_whole() {
    let backup = include_str!("../../crates/online/server/tests/golden/scores-2.jsonl");
    let folder = tempdir().unwrap();
    import(&sqlite_in(&folder), backup).ok();
    let exported = scores(&sqlite_in(&folder), &["export"]).ok();
    // An entry's count of writes starts again in a new store.
    let item = |line: &str| {
        let mut item: serde_json::Value = serde_json::from_str(line).unwrap();
        item.as_object_mut().unwrap().remove("revision");
        item
    };
    let items = |text: &str| Vec::from_iter(text.lines().map(item));
    assert_eq!(items(&exported), items(backup));
}

fn assert_shows_the_golden_rows(served: &Served) {
    for line in GOLDEN_BACKUP.lines() {
        let Line::Item(Item::Run(run, boards)) = Line::parse(line).unwrap() else {
            continue;
        };
        for board in boards {
            let scores: Scores = served.client().get(&board.path()).ok();
            let mut rows = scores.entries.iter();
            let row = rows.find(|row| row.run == run.id.to_string());
            let row = row.map(|row| (&row.name, row.score, row.millis));
            assert_eq!(row, Some((&run.name, run.score, run.millis)), "{board}");
        }
    }
}

fn assert_knows_the_golden_keys(served: &Served) {
    let board: Scores = served.client().get("/api/v1/scores/crypt?rules=1").ok();
    let names: Vec<&str> = board.entries.iter().map(|row| &*row.name).collect();
    assert_eq!(names, ["Zoë", "猫", "<b>bot</b>"]);
    let path = format!("{RUNS}/{}", board.entries[0].run);
    let best: RunDetail = served.client().get(&path).ok();
    let send_as = |player| {
        let submission = Submission {
            name: best.name.clone(),
            key: key(player),
            code: best.code.clone(),
            ticket: None,
        };
        served.client().post(RUNS, &submission)
    };
    assert_eq!(send_as(1).status, 200);
    send_as(2).fails(409, Code::Duplicate, "another player");
    send_as(9).fails(403, Code::Banned, "banned");
}

#[test]
fn a_backup_keeps_a_row_whose_pace_and_name_would_now_be_refused() {
    let is_timed = |line: &&str| line.contains("sweeper/1/normal/time/all");
    let line = GOLDEN_BACKUP.lines().find(is_timed).unwrap();
    let line = Line::parse(&line.replace("Zoë", "\u{1bca0}")).unwrap();
    let Line::Item(Item::Run(mut row, boards)) = line else {
        panic!("it is a run");
    };
    let record = Record::from_code(&row.code).unwrap();
    let mut run = catalog::find("sweeper").unwrap().restart(&record).unwrap();
    for (_, encoded) in record.log.iter() {
        run.act_encoded(0, encoded).unwrap();
    }
    (row.millis, row.code) = (0, run.record().to_code());
    backup::verify(catalog::GAMES, &Item::Run(row, boards)).unwrap();
}
