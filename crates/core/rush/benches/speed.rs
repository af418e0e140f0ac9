//! The solver and the library at work: `cargo bench -p undercroft-rush`.
//!
//! `RUSH_PEER` may name another solver's binary. It is given one board a line on standard input. It must print each
//! one's fewest moves, a line each, and then the CPU seconds that solving them took. `RUSH_PEER_COUNT` may name
//! another enumerator. It must print the number of interesting 5×5 puzzles, and then the CPU seconds that took.

#[path = "../tests/rush/plain.rs"]
mod plain;
#[path = "../tests/rush/shared.rs"]
mod shared;

use std::error::Error;
use std::ffi::OsStr;
use std::hint::black_box;
use std::io::{Seek, Write};
use std::process::Command;
use std::time::Instant;

use cpu_time::ProcessTime;
use rush::generate::{Store, count_interesting};
use rush::{Board, Cluster, Filter, Library, Puzzle, Solver, Tag, batch};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const PASSES: usize = 9;
const PICKS: usize = 2000;

fn main() -> Outcome {
    let (boards, labels) = workload()?;
    println!(
        "{} boards; CPU time on one thread, the median of {PASSES} passes",
        boards.len()
    );
    let mut solver = Solver::new();
    let lengths = boards
        .iter()
        .map(|board| solver.solve(board).map(|moves| moves.len() as u32));
    assert!(
        lengths.eq(labels.iter().copied().map(Some)),
        "the solver is wrong"
    );

    let ours = microseconds_each(&boards, |board| solver.solve(board));
    report("shortest solution", ours);
    report(
        "whole cluster",
        microseconds_each(&boards, Cluster::explore),
    );
    time_the_library();
    time_special_boards();
    time_the_count()?;
    compare_threads(&boards)?;

    let (name, (answers, seconds)) = match std::env::var_os("RUSH_PEER") {
        Some(peer) => ("peer, one pass", run_peer(&peer, &boards)?),
        None => ("plain solver, one pass", run_plain(&boards)),
    };
    assert!(answers == labels, "the other solver is wrong");
    let theirs = seconds * 1e6 / boards.len() as f64;
    report(name, theirs);
    println!(
        "{:<28}{:>9.0} times as fast",
        "our shortest solution",
        theirs / ours
    );
    Ok(())
}

/// The published rows, or else an even sample of the library, with their fewest moves.
fn workload() -> Outcome<(Vec<Board>, Vec<u32>)> {
    if let Some(rows) = shared::rows("rush-published.txt") {
        return rows
            .iter()
            .map(|row| Ok((row[1].parse::<Board>()?, row[0].parse::<u32>()?)))
            .collect();
    }
    let sample = Library::embedded().matching(&Filter::new()).step_by(26);
    Ok(sample.map(|puzzle| (puzzle.board, puzzle.moves)).collect())
}

fn microseconds_each<T, R>(inputs: &[T], mut work: impl FnMut(&T) -> R) -> f64 {
    median(|| {
        let start = ProcessTime::now();
        for input in inputs {
            black_box(work(black_box(input)));
        }
        start.elapsed().as_secs_f64() * 1e6 / inputs.len() as f64
    })
}

fn median(measure: impl FnMut() -> f64) -> f64 {
    let mut figures: Vec<f64> = std::iter::repeat_with(measure).take(PASSES).collect();
    figures.sort_by(f64::total_cmp);
    figures[PASSES / 2]
}

fn report(what: &str, microseconds: f64) {
    println!("{what:<28}{microseconds:>9.1} µs");
}

fn time_the_library() {
    let packed = [include_bytes!("../data/library.bin")];
    report(
        "open the library, once",
        microseconds_each(&packed, |bytes| Library::from_bytes(*bytes)),
    );
    let numbers: Vec<u64> = (0..PICKS as u64).map(|number| number * 7919).collect();
    let any_length = Filter::new().walls(1..).with(Tag::BackUp);
    for (what, filter) in [
        ("pick, of any length", any_length),
        ("pick, of 10 to 12 moves", any_length.moves(10..=12)),
    ] {
        report(
            what,
            microseconds_each(&numbers, |&number| {
                Library::embedded().pick(&filter, number)
            }),
        );
    }
}

fn time_special_boards() {
    let packed = [include_bytes!("../data/special.bin")];
    let opening = microseconds_each(&packed, |bytes| Library::from_bytes(*bytes));
    report("open the special library", opening);

    let puzzles: Vec<_> = Library::special()
        .matching(&Filter::new())
        .step_by(5)
        .collect();
    let mut solver = Solver::new();
    let mut solve = |puzzle: &Puzzle| solver.solve(&puzzle.board);
    report("special solution", microseconds_each(&puzzles, &mut solve));
    let each = puzzles
        .chunks(1)
        .map(|one| microseconds_each(one, &mut solve));
    report("special solution, worst", each.fold(0.0, f64::max));
    let detours = |puzzle: &Puzzle| solver.uncovering_lengths(&puzzle.board, puzzle.moves + 3);
    report(
        "detours to all 36 cells",
        microseconds_each(&puzzles, detours),
    );
}

fn time_the_count() -> Outcome {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    let count = |&size: &u8| pool.install(|| count_interesting(size, &Store::NONE, &|_, _| {}));
    let ours = microseconds_each(&[5], count);
    report("count 5×5", ours);
    if let Some(peer) = std::env::var_os("RUSH_PEER_COUNT") {
        let (answers, seconds) = run_peer(&peer, &[])?;
        let total: u64 = count(&5)?.iter().sum();
        assert!(answers == [total as u32], "the other enumerator disagrees");
        report("peer's count, one pass", seconds * 1e6);
        println!(
            "{:<28}{:>9.0} times as fast",
            "our count",
            seconds * 1e6 / ours
        );
    }
    Ok(())
}

/// This one is in wall time, so it needs two idle cores.
fn compare_threads(boards: &[Board]) -> Outcome {
    let boards = boards.repeat(4);
    let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let (one, two) = (pool(1)?, pool(2)?);
    let seconds_on = |pool: &rayon::ThreadPool| {
        let start = Instant::now();
        black_box(pool.install(|| batch::map(&boards, Solver::solve)));
        start.elapsed().as_secs_f64()
    };
    let gain = median(|| seconds_on(&one) / seconds_on(&two));
    println!(
        "{:<28}{gain:>9.2} times as fast, in wall time",
        "two threads"
    );
    Ok(())
}

fn run_plain(boards: &[Board]) -> (Vec<u32>, f64) {
    let grids: Vec<_> = boards.iter().map(plain::grid).collect();
    let start = ProcessTime::now();
    let answers = grids.iter().filter_map(plain::fewest_moves).collect();
    (answers, start.elapsed().as_secs_f64())
}

fn run_peer(peer: &OsStr, boards: &[Board]) -> Outcome<(Vec<u32>, f64)> {
    let mut input = tempfile::tempfile()?;
    boards
        .iter()
        .try_for_each(|board| writeln!(input, "{board}"))?;
    input.rewind()?;
    let ran = Command::new(peer).stdin(input).output();
    let output = String::from_utf8(
        ran.map_err(|error| format!("cannot run the peer: {error}"))?
            .stdout,
    )?;
    let mut lines = output.lines();
    let seconds = lines
        .next_back()
        .ok_or("the peer printed nothing")?
        .parse()?;
    Ok((lines.map(str::parse).collect::<Result<_, _>>()?, seconds))
}
