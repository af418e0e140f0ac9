//! The leaderboards under load: the real binary on each store, with a million rows on the board that is used.
//!
//! `cargo bench --bench server`, with `UNDERCROFT_BENCH_ROWS` for another size.

mod load;
mod process;
mod stock;
mod watchers;

use std::{env, thread};

use ranking::api::{RUNS, Scores};
use server::harness::{Client, RedisServer, key};
use tempfile::tempdir_in;

use crate::load::Load;
use crate::process::Served;

const ROWS: u32 = 1_000_000;
const RUN_COUNT: usize = 3000;
const READS: usize = 50_000;
const LOOK_UPS: usize = 5000;

fn main() {
    let asked = env::var("UNDERCROFT_BENCH_ROWS").ok();
    let rows = asked.map_or(ROWS, |rows| rows.parse().expect("a number of rows"));
    // The system's own temporary folder may be in memory, where a commit costs nothing.
    let folder = tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    let redis = RedisServer::start(folder.path());
    let sqlite = format!("sqlite:{}", folder.path().join("scores.db").display());
    let stores = [("SQLite", sqlite), ("Redis", redis.url())];

    eprintln!("Filling each store with {rows} rows, and playing {RUN_COUNT} runs");
    let submissions = thread::scope(|scope| {
        for (_, store) in &stores {
            scope.spawn(move || stock::fill(store, rows));
        }
        stock::submissions(RUN_COUNT, rows)
    });
    for (name, store) in &stores {
        println!("\n{name}, {rows} rows");
        measure(&Served::on(store), rows, &submissions);
    }
}

fn measure(served: &Served, rows: u32, submissions: &[Vec<u8>]) {
    let board = stock::board().path();
    let total = || served.client().get(&board).ok::<Scores>().total;
    assert_eq!(total(), rows);

    let send = |client: &mut Client, index: usize| {
        let answer = client.ask("POST", RUNS, &submissions[index]);
        assert_eq!(answer.expect("an answer").status, 201);
    };
    let runs = Load::apply(served, 64, submissions.len(), send);
    println!("  verified runs   {runs}");
    assert_eq!(total(), rows + submissions.len() as u32);

    let read = |client: &mut Client, _| assert_eq!(client.get(&board).status, 200);
    let reads = Load::apply(served, 16, READS, read);
    println!("  top-100 reads   {reads}");

    let around_me = format!("{board}&around=me&limit=11");
    let look_up = |client: &mut Client, index: usize| {
        let player = stock::keyed_player(index, rows);
        let scores: Scores = client.with_key(&key(player)).get(&around_me).ok();
        assert!(scores.you.is_some_and(|you| scores.entries.contains(&you)));
    };
    let look_ups = Load::apply(served, 4, LOOK_UPS, look_up);
    println!("  rank look-ups   {look_ups}");

    let (crowd, wait) = (watchers::WATCHERS, watchers::longest_wait(served));
    println!("  a contest's row reaches {crowd} watchers within {wait:.0?}");

    if let Some(megabytes) = served.peak_megabytes() {
        println!("  peak memory     {megabytes:>6.0} MB");
    }
}
