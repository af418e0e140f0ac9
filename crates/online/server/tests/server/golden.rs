//! A database, a Redis and a backup in each released format, which every later version must read. They are never made again.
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

/// The same contents, in each of the three forms.
struct Format {
    database: &'static [u8],
    /// The commands that make it, one a line.
    redis: &'static str,
    backup: &'static str,
}

pub const BACKUP: &str = include_str!("../golden/scores-1.jsonl");

const FIRST: Format = Format {
    database: include_bytes!("../golden/scores-1.db"),
    redis: include_str!("../golden/redis-1.jsonl"),
    backup: BACKUP,
};

/// It has a contest, with two rows, a removed one and an unfinished try.
const SECOND: Format = Format {
    database: include_bytes!("../golden/scores-2.db"),
    redis: include_str!("../golden/redis-2.jsonl"),
    backup: include_str!("../golden/scores-2.jsonl"),
};

impl Format {
    fn copy_of_database(&self) -> Backend {
        let backend = Backend::sqlite();
        fs::write(backend.file(), self.database).unwrap();
        backend
    }

    fn copy_of_redis(&self) -> Backend {
        let backend = Backend::redis();
        for line in self.redis.lines() {
            let words: Vec<String> = serde_json::from_str(line).unwrap();
            let words: Vec<&str> = words.iter().map(String::as_str).collect();
            backend.redis.as_ref().unwrap().command::<()>(&words);
        }
        backend
    }

    fn backed_up(&self) -> Vec<Item> {
        let lines = self.backup.lines().map(|line| Line::parse(line).unwrap());
        let item = |line| match line {
            Line::Item(item) => Some(item),
            Line::Start | Line::End => None,
        };
        lines.filter_map(item).collect()
    }
}

#[test]
fn the_stores_hold_all_that_their_backup_does() {
    for format in [FIRST, SECOND] {
        let found = contents(&format.copy_of_database().address);
        assert_eq!(contents(&format.copy_of_redis().address), found);
        let expected = format.backed_up();
        assert_eq!(found.len(), expected.len());
        for item in &expected {
            assert!(found.contains(item), "{item:?}");
        }
    }
}

#[test]
fn the_stores_can_forget_a_player() {
    let player = Id::of_key(&key(1)).unwrap();
    for backend in [FIRST.copy_of_database(), FIRST.copy_of_redis()] {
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

    let backends = [FIRST.copy_of_database(), FIRST.copy_of_redis()];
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
    for (backend, is_indexed) in [(Backend::redis(), true), (FIRST.copy_of_redis(), false)] {
        let admin = server::Admin::open(&backend.address).unwrap();
        admin.import(FIRST.backed_up()).unwrap();
        let redis = backend.redis.as_ref().unwrap();
        let found: bool = redis.command(&["EXISTS", "undercroft:indexed"]);
        assert_eq!(found, is_indexed);
    }
}
