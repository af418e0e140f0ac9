//! A database and a backup in format 1, which every later version must read. They are never made again.

use std::fs;

use ranking::api::{Code, RUNS, RunDetail, Submission};
use server::backup::{self, Line};
use server::store::{Item, StoreAddress};

use crate::store::contents;
use crate::support::Backend;

const DATABASE: &[u8] = include_bytes!("../golden/scores-1.db");
pub const BACKUP: &str = include_str!("../golden/scores-1.jsonl");

fn copy_of_database() -> Backend {
    let backend = Backend::sqlite();
    let StoreAddress::Sqlite(path) = &backend.address else {
        unreachable!()
    };
    fs::write(path, DATABASE).unwrap();
    backend
}

fn backed_up() -> Vec<Item> {
    let lines = BACKUP.lines().map(|line| Line::parse(line).unwrap());
    let item = |line| match line {
        Line::Item(item) => Some(item),
        Line::Start | Line::End => None,
    };
    lines.filter_map(item).collect()
}

#[test]
fn the_database_holds_all_that_its_backup_does_and_every_run_replays() {
    let backend = copy_of_database();
    let (found, expected) = (contents(&backend.address), backed_up());
    assert_eq!(found.len(), expected.len());
    for item in &expected {
        assert!(found.contains(item), "{item:?}");
        backup::verify(catalog::GAMES, item).unwrap();
    }
}

#[test]
fn a_server_shows_the_databases_rows_and_knows_its_keys_and_runs() {
    let backend = copy_of_database();
    let site = backend.serve_with(|settings| {
        settings.games = catalog::GAMES;
        settings.daily_days = u16::MAX;
    });
    for item in backed_up() {
        let Item::Run(run, boards) = item else {
            continue;
        };
        for board in boards {
            let scores: ranking::api::Scores = site.client().get(&board.path()).ok();
            let row = scores
                .entries
                .iter()
                .find(|row| row.run == run.id.to_string());
            let row = row.map(|row| (&row.name, row.score, row.millis));
            assert_eq!(row, Some((&run.name, run.score, run.millis)), "{board}");
        }
    }

    let board = site.scores("crypt?rules=1");
    let names: Vec<&str> = board.entries.iter().map(|row| &*row.name).collect();
    assert_eq!(names, ["Zoë", "猫", "<b>bot</b>"]);
    let best: RunDetail = site
        .client()
        .get(&format!("{RUNS}/{}", board.entries[0].run))
        .ok();
    let send_as = |player| {
        site.post(&Submission {
            name: best.name.clone(),
            key: server::harness::key(player),
            code: best.code.clone(),
            ticket: None,
        })
    };
    assert_eq!(send_as(1).status, 200);
    send_as(2).fails(409, Code::Duplicate, "another player");
    send_as(9).fails(403, Code::Banned, "banned");
}
