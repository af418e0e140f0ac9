//! Temple's speed, in CPU time on one thread: `cargo bench -p undercroft-temple`.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use engine::{BotSpec, Game, Options, Run, Seed, sim};
use temple::controls::aim;
use temple::{Action, Temple};

const RUNS: u64 = 100;
/// Two cycles, which is about as far as `expert` gets.
const CHAMBERS: u32 = 48;
const TOOLS: [&str; 6] = [
    "crowbar", "capstan", "chisel", "mallet", "natron", "feather",
];

#[derive(Default)]
struct Times {
    deals: Vec<Duration>,
    answers: Vec<Duration>,
    tools: Vec<Duration>,
    answers_after_tools: Vec<Duration>,
    slides: Vec<Duration>,
    previews: Vec<Duration>,
}

fn main() {
    let careful = BotSpec::<Temple>::named("careful").expect("the bot exists");
    let runs = (1..=RUNS).map(|seed| timed(|| sim::play_out(&mut start(seed), careful, None)));
    report("a careful run", runs.collect());

    let mut times = Times::default();
    for seed in 1..=RUNS {
        climb(seed, &mut times);
    }
    report("dealing two gates", times.deals);
    report("the oracle's answer", times.answers);
    report("using a tool", times.tools);
    report(
        "the oracle's answer after a tool",
        times.answers_after_tools,
    );
    report("a slide, with its look for a dead end", times.slides);
    report("the view, and a tool's targets", times.previews);
}

/// Goes through every hard gate.
fn climb(seed: u64, times: &mut Times) {
    let mut run = start(seed);
    for number in 2..=CHAMBERS {
        times
            .deals
            .push(timed(|| cheat(&mut run, "jump", &number.to_string())));
        run.play(0, Action::Enter { gate: 1 })
            .expect("there are gates");
        times
            .answers
            .extend(attempt(&mut run.clone(), Action::Oracle));

        let mut stream = run.seed().stream("bench", number);
        let slide = run.game().actions()[0];
        times.slides.extend(attempt(&mut run.clone(), slide));

        let mut run = run.clone();
        cheat(&mut run, "tool", TOOLS[stream.index(TOOLS.len())]);
        let spots = || aim::spots(&run.game().view(), 0);
        times.previews.push(timed(spots));
        if let Some(spot) = stream.pick(&spots()) {
            times.tools.push(timed(|| run.play(0, spot.action)));
            times
                .answers_after_tools
                .extend(attempt(&mut run, Action::Oracle));
        }
    }
}

fn start(seed: u64) -> Run<Temple> {
    Run::new(Seed(seed), &Options::default().with_debug()).expect("the options are valid")
}

fn cheat(run: &mut Run<Temple>, id: &str, argument: &str) {
    let (id, argument) = (id.to_owned(), argument.to_owned());
    run.act(0, engine::Move::Cheat { id, argument })
        .expect("the cheat applies");
}

/// The time of an action, if it is accepted.
fn attempt(run: &mut Run<Temple>, action: Action) -> Option<Duration> {
    let start = ThreadTime::now();
    run.play(0, action).ok()?;
    Some(start.elapsed())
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
        "{what}: mean {mean:.2?}, 99th percentile {:.2?}, worst {:.2?}, of {}",
        times[times.len() * 99 / 100],
        times[times.len() - 1],
        times.len()
    );
}
