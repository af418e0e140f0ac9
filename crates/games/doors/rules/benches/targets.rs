//! Doors' speed, odds and win rates, on the fights that `careful` really meets.

#[path = "../tests/doors/plain_odds.rs"]
mod plain_odds;

use std::hint::black_box;
use std::time::Instant;

use doors::{Doors, Event, Matchup, Odds, Verdict};
use engine::sim::{self, simulate};
use engine::{BotSpec, Edition, Options, Run, Seat, Seed};

const RUNS: u64 = 1000;
/// The least of so many timings is taken, to see past other load on the machine.
const TIMINGS: usize = 3;
/// The plain calculation is slow, so it checks one fight in so many.
const CHECK_EVERY: usize = 100;

fn main() {
    let started = Instant::now();
    black_box(Edition::<Doors>::newest().ruleset());
    println!(
        "reading the tables: {:.1} ms",
        started.elapsed().as_secs_f64() * 1e3
    );
    let fights = fights("careful");
    time_odds(&fights);
    check_odds(&fights);
    time_runs();
    calibrate(&[fights, self::fights("timid"), self::fights("random")].concat());
    win_rates();
}

/// Every fight of a bot's runs, and whether the hero won it.
fn fights(bot: &str) -> Vec<(Matchup, bool)> {
    let mut fights = Vec::new();
    for seed in (1..=RUNS).map(Seed) {
        let mut run = Run::<Doors>::new(seed, &Options::default()).unwrap();
        let mut bot = (BotSpec::<Doors>::named(bot).unwrap().make)(seed.stream("bot", 0));
        while run.outcome().is_none() {
            let decision = bot.choose(Seat::new(run.game(), 0)).unwrap();
            run.play(0, decision.action).unwrap();
            fights.extend(run.events().iter().filter_map(|event| match event {
                Event::Fought { fight, .. } => Some((fight.matchup, fight.verdict == Verdict::Won)),
                _ => None,
            }));
        }
    }
    fights
}

fn seconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let started = Instant::now();
        black_box(work());
        started.elapsed().as_secs_f64()
    };
    (0..TIMINGS).map(once).fold(f64::MAX, f64::min)
}

fn time_odds(fights: &[(Matchup, bool)]) {
    let mut times: Vec<f64> = fights
        .iter()
        .map(|(matchup, _)| seconds(|| Odds::of(black_box(matchup))) * 1e6)
        .collect();
    times.sort_by(f64::total_cmp);
    let (median, tail) = (times[times.len() / 2], times[times.len() * 99 / 100]);
    println!(
        "odds of {} fights: median {median:.1} µs, 99th percentile {tail:.1} µs",
        times.len()
    );
}

fn check_odds(fights: &[(Matchup, bool)]) {
    let sample = fights.iter().step_by(CHECK_EVERY);
    let errors: Vec<f64> = sample
        .map(|(matchup, _)| (Odds::of(matchup).win - plain_odds::plain_odds(matchup).0).abs())
        .collect();
    let worst = errors.iter().copied().fold(0.0, f64::max);
    println!(
        "largest difference from the plain table in {} fights: {worst:.1e}",
        errors.len()
    );
}

fn time_runs() {
    let careful = BotSpec::<Doors>::named("careful").unwrap();
    let (mut all, mut won) = (Vec::new(), Vec::new());
    for seed in (1..=RUNS / 4).map(Seed) {
        let play = || {
            sim::play_out(
                &mut Run::new(seed, &Options::default()).unwrap(),
                careful,
                None,
            )
            .won
        };
        let millis = seconds(play) * 1e3;
        all.push(millis);
        if play() {
            won.push(millis);
        }
    }
    let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
    println!(
        "a careful run: {:.2} ms; a winning one: {:.2} ms",
        mean(&all),
        mean(&won)
    );
}

fn calibrate(fights: &[(Matchup, bool)]) {
    let mut tenths = [(0_u32, 0.0, 0_u32, 0.0); 10];
    for (matchup, won) in fights {
        let win = Odds::of(matchup).win;
        let (count, expected, wins, variance) = &mut tenths[((win * 10.0) as usize).min(9)];
        *count += 1;
        *expected += win;
        *wins += u32::from(*won);
        *variance += win * (1.0 - win);
    }
    println!("odds      fights  expected wins     wins  deviations");
    for (tenth, (count, expected, wins, variance)) in tenths.into_iter().enumerate() {
        let deviations = (f64::from(wins) - expected) / variance.sqrt();
        println!(
            "{:2}-{:3}%  {count:7}  {expected:13.1}  {wins:7}  {deviations:+10.1}",
            tenth * 10,
            tenth * 10 + 10
        );
    }
}

fn win_rates() {
    println!("careful wins, of {RUNS}: easy, normal, hard");
    let ruleset = Edition::<Doors>::newest().ruleset();
    for world in &ruleset.worlds {
        for class in &ruleset.classes {
            let wins = ["easy", "normal", "hard"].map(|difficulty| {
                let options = [
                    ("world", world.id.as_str()),
                    ("class", &class.id),
                    ("difficulty", difficulty),
                ];
                simulate::<Doors>("careful", &options.into_iter().collect(), Seed(1), RUNS)
                    .unwrap()
                    .wins
            });
            println!("{:6} {:10} {wins:?}", world.id, class.id);
        }
    }
}
