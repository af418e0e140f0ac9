use std::fs;

use engine::Seed;
use ranking::api::{Code, RUNS, Receipt, Scores};
use server::harness::{RedisServer, key};
use tempfile::{TempDir, tempdir};

use crate::serve::{Served, resignation, sqlite_in};
use crate::support::{Ran, path_in, undercroft, undercroft_with_input, utf16};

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
            backup.replace("\"format\":1", "\"format\":2"),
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
