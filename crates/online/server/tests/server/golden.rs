//! A database, a Redis and a backup in format 1, which every later version must read. They are never made again.

use std::fs;

use engine::{Options, Seed};
use ranking::api::{Code, RUNS, RunDetail, Submission};
use serde_json::json;
use server::Id;
use server::backup::{self, Line};
use server::calendar::Daily;
use server::harness::key;
use server::store::Item;

use crate::removal::holds;
use crate::store::contents;
use crate::support::{Backend, today};
use crate::toy::win;

const DATABASE: &[u8] = include_bytes!("../golden/scores-1.db");
/// The commands that make it, one a line.
const REDIS: &str = include_str!("../golden/redis-1.jsonl");
pub const BACKUP: &str = include_str!("../golden/scores-1.jsonl");

fn copy_of_database() -> Backend {
    let backend = Backend::sqlite();
    fs::write(backend.file(), DATABASE).unwrap();
    backend
}

fn copy_of_redis() -> Backend {
    let backend = Backend::redis();
    for line in REDIS.lines() {
        let words: Vec<String> = serde_json::from_str(line).unwrap();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        backend.redis.as_ref().unwrap().command::<()>(&words);
    }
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
fn the_stores_hold_all_that_their_backup_does_and_every_run_replays() {
    let (found, expected) = (contents(&copy_of_database().address), backed_up());
    assert_eq!(contents(&copy_of_redis().address), found);
    assert_eq!(found.len(), expected.len());
    for item in &expected {
        assert!(found.contains(item), "{item:?}");
        backup::verify(catalog::GAMES, item).unwrap();
    }
}

#[test]
fn a_server_shows_the_rows_knows_the_keys_and_can_forget_a_player() {
    check_served(&copy_of_database());
    check_served(&copy_of_redis());
}

fn check_served(backend: &Backend) {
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
            key: key(player),
            code: best.code.clone(),
            ticket: None,
        })
    };
    assert_eq!(send_as(1).status, 200);
    send_as(2).fails(409, Code::Duplicate, "another player");
    send_as(9).fails(403, Code::Banned, "banned");

    assert_eq!(site.remove_rows(1), 4);
    assert!(!holds(backend, Id::of_key(&key(1)).unwrap()));
}

#[test]
fn a_daily_that_was_begun_in_format_1_goes_on() {
    let (today, player, ticket) = (today(), Id::of_key(&key(5)).unwrap(), Id([5; 16]));
    let (Daily(daily), seed) = (Daily::new("toy", 2, &today), Seed::daily("toy", 2, &today));
    let issued = server::calendar::now();
    let expires = issued + 600_000;
    let terms = json!({
        "player": player, "game": "toy", "rules": 2, "difficulty": "normal",
        "seed": seed, "daily": daily, "issued": issued, "expires": expires,
    });

    let backends = [copy_of_database(), copy_of_redis()];
    let rows = format!(
        "INSERT INTO tries VALUES ('{daily}', x'{player}', 0, {expires});
         INSERT INTO tickets VALUES (x'{ticket}', '{terms}', 0, {expires});"
    );
    let database = rusqlite::Connection::open(backends[0].file());
    database.unwrap().execute_batch(&rows).unwrap();
    let redis = backends[1].redis.as_ref().unwrap();
    redis.command::<()>(&["SET", &format!("undercroft:try:{daily}:{player}"), "begun"]);
    let name = format!("undercroft:ticket:{ticket}");
    redis.command::<()>(&["HSET", &name, "terms", &terms.to_string(), "used", "0"]);

    for backend in &backends {
        let site = backend.serve();
        (site.ask_for_daily(5, "toy")).fails(409, Code::DailyTried, "first try");
        let answer = site.send_on(&ticket.to_string(), 5, &win(seed.0, 1, 20));
        assert_eq!(answer.status, 201);
        assert_eq!(site.rows("toy?period=daily&by=time"), ["p5 1"]);
    }
}

#[test]
fn a_backup_keeps_a_row_whose_pace_and_name_would_now_be_refused() {
    let is_timed = |line: &&str| line.contains("sweeper/1/normal/time/all");
    let line = BACKUP.lines().find(is_timed).unwrap();
    let line = Line::parse(&line.replace("Zoë", "\u{1bca0}")).unwrap();
    let Line::Item(Item::Run(mut row, boards)) = line else {
        panic!("it is a run");
    };
    let record = engine::Record::from_code(&row.code).unwrap();
    let sweeper = catalog::find("sweeper").unwrap();
    let mut run = sweeper
        .start_with_rules(1, record.seed, &Options::default())
        .unwrap();
    for (_, encoded) in record.log.iter() {
        run.act_encoded(0, encoded).unwrap();
    }
    (row.millis, row.code) = (0, run.record().to_code());
    backup::verify(catalog::GAMES, &Item::Run(row, boards)).unwrap();
}
