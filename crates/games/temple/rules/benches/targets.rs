//! Temple's speed, in CPU time on one thread: `cargo bench -p undercroft-temple`.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use engine::{BotSpec, Game, Options, Run, Seed, sim};
use temple::{Action, Temple};

const RUNS: u64 = 300;
/// Three cycles, which is as far as `expert` gets.
const CHAMBERS: u32 = 72;

fn main() {
    let careful = BotSpec::<Temple>::named("careful").expect("the bot exists");
    let runs = (1..=RUNS).map(|seed| timed(|| sim::play_out(&mut start(seed), careful, None)));
    report("a careful run", runs.collect());

    let (mut deals, mut answers) = (Vec::new(), Vec::new());
    for seed in 1..=RUNS {
        let mut run = start(seed);
        while run.game().depth() <= CHAMBERS {
            cheat(&mut run, "mana", "3");
            if run.play(0, Action::Leave).is_err() {
                answers.push(timed(|| {
                    run.play(0, Action::Oracle).expect("there is mana")
                }));
                deals.push(timed(|| cheat(&mut run, "clear", "")));
            }
        }
    }
    report("dealing a chamber", deals);
    report("the oracle's answer", answers);
}

fn start(seed: u64) -> Run<Temple> {
    Run::new(Seed(seed), &Options::default().with_debug()).expect("the options are valid")
}

fn cheat(run: &mut Run<Temple>, id: &str, argument: &str) {
    let (id, argument) = (id.to_owned(), argument.to_owned());
    run.act(0, engine::Move::Cheat { id, argument })
        .expect("the cheat applies");
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = ThreadTime::now();
    black_box(work());
    start.elapsed()
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    println!(
        "{what}: mean {mean:.2?}, worst {:.2?}, of {}",
        times[times.len() - 1],
        times.len()
    );
}
