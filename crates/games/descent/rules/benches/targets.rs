//! Descent's speed, in CPU time on one thread: `cargo bench -p undercroft-descent`.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use descent::{Action, Descent};
use engine::{BotSpec, Game, Move, Options, Run, Seed, sim};

const RUNS: u64 = 300;

fn main() {
    for name in ["careful", "hasty"] {
        measure(BotSpec::named(name).expect("the bot exists"));
    }
}

fn measure(bot: &BotSpec<Descent>) {
    let (mut runs, mut doors) = (Vec::new(), Vec::new());
    // The tables are parsed once, and not in any run's time.
    sim::play_out(&mut start(0), bot, None);
    for seed in 1..=RUNS {
        let mut run = start(seed);
        runs.push(timed(|| sim::play_out(&mut run, bot, None)));

        let mut replay = start(seed);
        for (at, encoded) in run.log().iter() {
            let next = Move::decode(encoded).expect("the log is our own");
            if matches!(next, Move::Play(Action::Enter(_))) {
                doors.push(timed(|| (replay.act(at, next), replay.game().view())));
            } else {
                replay.act(at, next).expect("the run replays");
            }
        }
    }
    report(&format!("a {} run", bot.name), runs);
    report("going through a door, with the view", doors);
}

fn start(seed: u64) -> Run<Descent> {
    Run::new(Seed(seed), &Options::default()).expect("the options are valid")
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = ThreadTime::now();
    black_box(work());
    start.elapsed()
}

fn report(what: &str, times: Vec<Duration>) {
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let worst = times.iter().max().copied().unwrap_or_default();
    println!(
        "{what}: mean {mean:.2?}, worst {worst:.2?}, of {}",
        times.len()
    );
}
