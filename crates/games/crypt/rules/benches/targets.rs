//! Crypt's speed and memory: `cargo bench -p undercroft-crypt [-- RUNS]`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crypt::{Action, Crypt};
use engine::{AnyGame, BotSpec, Edition, Game, Options, Record, Run, Seed, harness, sim};

const USUAL_RUNS: u64 = 10_000;
const REPLAYS: usize = 100;
const PREVIEW_ROUNDS: u64 = 20;
const SEEDS_GENERATED: u64 = 1000;

fn main() {
    let runs = std::env::args().find_map(|argument| argument.parse().ok());
    generation();
    for edition in Crypt::EDITIONS {
        replay(edition);
    }
    previews();
    simulation(runs.unwrap_or(USUAL_RUNS));
}

fn generation() {
    let ruleset = Edition::<Crypt>::newest().ruleset();
    let options = Options::default().with("size", "large");
    let spent = cpu_time(|| {
        for seed in (0..SEEDS_GENERATED).map(Seed) {
            let mut crypt = Crypt::start(ruleset, seed, &options).expect("the options are valid");
            for floor in ["2", "3", "4", "5", "6", "7", "8", "9", "10"] {
                assert!(crypt.cheat("floor", floor, &mut Vec::new()));
            }
            black_box(crypt);
        }
    });
    report(
        "large floor, generated and entered",
        spent,
        10 * SEEDS_GENERATED,
    );
}

/// Only winning runs are replayed, as they are the longest.
fn replay(edition: &'static Edition<Crypt>) {
    let careful = BotSpec::<Crypt>::named("careful").expect("the bot exists");
    let win = |seed| {
        let mut run =
            Run::under(edition, Seed(seed), &Options::default()).expect("the defaults are valid");
        sim::play_out(&mut run, careful, None)
            .won
            .then(|| run.record())
    };
    let records: Vec<Record> = (0..).filter_map(win).take(REPLAYS).collect();
    let spent = cpu_time(|| {
        for record in &records {
            black_box(edition.resume(record).expect("the record replays"));
        }
    });
    let what = format!(
        "winning run of edition {}, replayed and verified",
        edition.rules()
    );
    report(&what, spent, REPLAYS as u64);
}

/// A view with its costs, and then the result of one skill at one target, on each turn of some fights.
fn previews() {
    let mut positions = Vec::new();
    for seed in (0..5).map(Seed) {
        let run = Run::<Crypt>::new(seed, &Options::default()).expect("the defaults are valid");
        harness::watch_bot(run, "careful", usize::MAX, |before, action, _, _| {
            if matches!(action, Action::Skill { .. }) {
                positions.push((before.clone(), *action));
            }
        });
    }
    let spent = cpu_time(|| {
        for _ in 0..PREVIEW_ROUNDS {
            for (crypt, action) in &positions {
                black_box(crypt.view().outlook(*action));
            }
        }
    });
    report(
        "view and aimed skill, previewed",
        spent,
        PREVIEW_ROUNDS * positions.len() as u64,
    );
}

fn simulation(runs: u64) {
    let mut stuck = 0;
    let spent = cpu_time(|| {
        let tally = sim::simulate::<Crypt>("careful", &Options::default(), Seed(0), runs);
        stuck = tally.expect("the defaults are valid").stuck;
    });
    report("careful run, simulated", spent, runs);
    let peak = peak_memory().unwrap_or_else(|| "unknown".to_owned());
    println!("{runs} runs: {stuck} stuck, peak memory {peak}");
}

fn report(what: &str, spent: Duration, count: u64) {
    let each = spent.as_secs_f64() * 1000.0 / count as f64;
    println!("{what}: {each:.3} ms");
}

/// This thread's CPU time where Linux reports it, and wall time elsewhere.
fn cpu_time(work: impl FnOnce()) -> Duration {
    let on_cpu = || {
        let stats = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        Some(Duration::from_nanos(stats.split(' ').next()?.parse().ok()?))
    };
    let (wall, before) = (Instant::now(), on_cpu());
    work();
    on_cpu()
        .zip(before)
        .map_or_else(|| wall.elapsed(), |(after, before)| after - before)
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().to_owned())
}
