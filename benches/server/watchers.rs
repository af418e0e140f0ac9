//! A crowd that watches one contest's board while rows arrive.

use std::thread;
use std::time::{Duration, Instant};

use engine::Options;
use ranking::api::{Submission, Ticket};
use ranking::contest::{CONTESTS, Founding, Standings};
use serde_json::json;
use server::harness::{Watcher, key};

use crate::process::Served;

pub const WATCHERS: usize = 500;
/// So that every message is of a full page.
const ROWS_BEFORE: u32 = 100;
const ROWS_WATCHED: u32 = 10;
const BETWEEN_ROWS: Duration = Duration::from_millis(700);

/// The longest that any watcher waited for a row, from the moment that its ticket was asked for.
pub fn longest_wait(served: &Served) -> Duration {
    let made: Founding = served
        .client()
        .post(CONTESTS, &json!({ "game": "crypt" }))
        .ok();
    let id = made.id.as_str();
    for player in 0..ROWS_BEFORE {
        enter(served, id, player);
    }
    let new_rows = ROWS_BEFORE..ROWS_BEFORE + ROWS_WATCHED;
    thread::scope(|scope| {
        let watch = |_| {
            let (mut watcher, rows) = (Watcher::of(&served.url, id), new_rows.clone());
            watcher.until(|_| true);
            scope.spawn(move || {
                let mut seen = Vec::new();
                for row in rows {
                    watcher.until(|news| news.total > row);
                    seen.push(Instant::now());
                }
                seen
            })
        };
        let watchers = Vec::from_iter((0..WATCHERS).map(watch));
        let mut sent = Vec::new();
        for player in new_rows.clone() {
            sent.push(Instant::now());
            enter(served, id, player);
            thread::sleep(BETWEEN_ROWS);
        }
        let seen = watchers
            .into_iter()
            .map(|watcher| watcher.join().expect("it saw every row"));
        let waits =
            seen.flat_map(|seen| seen.into_iter().zip(&sent).map(|(seen, sent)| seen - *sent));
        waits.max().expect("there are watchers")
    })
}

fn enter(served: &Served, contest: &str, player: u32) {
    let (mut client, path) = (served.client(), format!("{CONTESTS}/{contest}"));
    let ticket: Ticket = client
        .post(&format!("{path}/tickets"), &json!({ "key": key(player) }))
        .ok();
    let game = catalog::find("crypt").expect("a game");
    let mut run = game
        .start(ticket.seed, &Options::default())
        .expect("the defaults are valid");
    run.give_up(0).expect("a run can be given up");
    let submission = Submission {
        name: format!("Player {player}"),
        key: key(player),
        code: run.record().to_code(),
        ticket: Some(ticket.ticket),
    };
    client
        .post(&format!("{path}/runs"), &submission)
        .ok::<Standings>();
}
