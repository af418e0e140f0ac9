//! A database, a Redis and a backup in format 1, which every later version must read. They are never made again.
//!
//! Their runs are of the real games, so it is the binary's tests that replay and serve them.

use std::fs;

use engine::Seed;
use ranking::api::Code;
use serde_json::json;
use server::Id;
use server::backup::Line;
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
fn the_stores_hold_all_that_their_backup_does() {
    let (found, expected) = (contents(&copy_of_database().address), backed_up());
    assert_eq!(contents(&copy_of_redis().address), found);
    assert_eq!(found.len(), expected.len());
    for item in &expected {
        assert!(found.contains(item), "{item:?}");
    }
}

#[test]
fn the_stores_can_forget_a_player() {
    let player = Id::of_key(&key(1)).unwrap();
    for backend in [copy_of_database(), copy_of_redis()] {
        let site = backend.serve_with(|settings| settings.daily_days = u16::MAX);
        assert_eq!(site.remove_rows(1), 4);
        assert!(!holds(&backend, player));
    }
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
fn an_import_leaves_claims_to_be_indexed_only_in_a_redis_that_had_some() {
    for (backend, is_indexed) in [(Backend::redis(), true), (copy_of_redis(), false)] {
        let admin = server::Admin::open(&backend.address).unwrap();
        admin.import(backed_up()).unwrap();
        let redis = backend.redis.as_ref().unwrap();
        let found: bool = redis.command(&["EXISTS", "undercroft:indexed"]);
        assert_eq!(found, is_indexed);
    }
}
