//! Doors' speed, odds and win rates, on the fights that `careful` really meets.

#[path = "../tests/doors/plain_odds.rs"]
mod plain_odds;

use std::hint::black_box;
use std::time::Instant;

use doors::{Doors, Event, Matchup, Odds, Verdict};
use engine::sim::{self, ACTION_CAP};
use engine::{BotSpec, Edition, Game, Run, Seed, harness};

const RUNS: u64 = 1000;
/// The least of so many timings is taken, to see past other load on the machine.
const TIMINGS: usize = 3;
/// The plain calculation is slow, so it checks one fight in so many.
const CHECK_EVERY: usize = 100;
const LEAST_FIGHTS: usize = 100_000;

fn main() {
    for edition in Doors::EDITIONS.iter().rev() {
        println!("edition {}", edition.spec().rules);
        let started = Instant::now();
        black_box(edition.ruleset());
        println!(
            "reading the tables: {:.1} ms",
            started.elapsed().as_secs_f64() * 1e3
        );
        let [careful, simple, random] =
            ["careful", "simple", "random"].map(|bot| fights(edition, bot));
        time_odds(&careful);
        check_odds(&careful);
        time_previews(edition);
        time_runs(edition);
        calibrate(&[careful, simple, random].concat());
        win_rates(edition);
    }
}

fn start(edition: &'static Edition<Doors>, seed: u64, options: &[(&str, &str)]) -> Run<Doors> {
    Run::under(edition, Seed(seed), &options.iter().copied().collect()).unwrap()
}

/// The two sides of every fight of a bot's runs.
fn fights(edition: &'static Edition<Doors>, bot: &str) -> Vec<Matchup> {
    let mut fights = Vec::new();
    for seed in 1..=RUNS {
        harness::watch_bot(
            start(edition, seed, &[]),
            bot,
            ACTION_CAP,
            |_, _, events, _| {
                fights.extend(events.iter().filter_map(|event| match event {
                    Event::Fought { fight, .. } if fight.resumed_at.is_none() => {
                        Some(fight.matchup)
                    }
                    _ => None,
                }));
            },
        );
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

fn report_times(what: &str, mut micros: Vec<f64>) {
    micros.sort_by(f64::total_cmp);
    let count = micros.len();
    let (median, tail, worst) = (
        micros[count / 2],
        micros[count * 99 / 100],
        micros[count - 1],
    );
    println!(
        "{count} {what}: median {median:.1} µs, 99th percentile {tail:.1} µs, slowest {worst:.0} µs"
    );
}

fn time_odds(fights: &[Matchup]) {
    let micros = |matchup| seconds(|| Odds::of(black_box(matchup))) * 1e6;
    report_times("odds of real fights", fights.iter().map(micros).collect());
}

fn check_odds(fights: &[Matchup]) {
    let sample = fights.iter().step_by(CHECK_EVERY);
    let errors: Vec<f64> = sample
        .map(|matchup| (Odds::of(matchup).win - plain_odds::plain_odds(matchup).0).abs())
        .collect();
    let worst = errors.iter().copied().fold(0.0, f64::max);
    println!(
        "largest difference from the plain table in {} fights: {worst:.1e}",
        errors.len()
    );
}

fn time_runs(edition: &'static Edition<Doors>) {
    let careful = BotSpec::<Doors>::named("careful").unwrap();
    let (mut all, mut won) = (Vec::new(), Vec::new());
    for seed in 1..=RUNS / 4 {
        let play = || sim::play_out(&mut start(edition, seed, &[]), careful, None).won;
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

/// Fights each to the end with the real dice, since those of a run may have been fled from.
fn calibrate(fights: &[Matchup]) {
    let mut dice = Seed(1).stream("dice", 0);
    let mut tenths = [(0_u32, 0.0, 0_u32, 0.0); 10];
    for matchup in fights.iter().cycle().take(fights.len().max(LEAST_FIGHTS)) {
        let won = matchup.fight(&mut dice).verdict == Verdict::Won;
        let win = Odds::of(matchup).win;
        let (count, expected, wins, variance) = &mut tenths[((win * 10.0) as usize).min(9)];
        *count += 1;
        *expected += win;
        *wins += u32::from(won);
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

fn time_previews(edition: &'static Edition<Doors>) {
    let mut times = Vec::new();
    for bot in ["careful", "random"] {
        for seed in 1..=20 {
            harness::watch_bot(
                start(edition, seed, &[]),
                bot,
                ACTION_CAP,
                |game, _, _, _| {
                    let view = game.view();
                    for door in &view.room.doors {
                        times.push(seconds(|| view.odds(door)) * 1e6);
                    }
                    for command in view.legal_commands() {
                        times.push(
                            seconds(|| (view.preview(command), view.boss_odds_after(command)))
                                * 1e6,
                        );
                    }
                },
            );
        }
    }
    report_times("previews", times);
}

fn wins(edition: &'static Edition<Doors>, bot: &str, options: &[(&str, &str)]) -> usize {
    let bot = BotSpec::named(bot).unwrap();
    let is_won = |seed: &u64| sim::play_out(&mut start(edition, *seed, options), bot, None).won;
    (1..=RUNS).filter(is_won).count()
}

fn win_rates(edition: &'static Edition<Doors>) {
    const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
    println!("wins of {RUNS}: easy, normal, hard");
    let ruleset = edition.ruleset();
    for world in &ruleset.worlds {
        for class in &ruleset.classes {
            let wins = DIFFICULTIES.map(|difficulty| {
                let options = [
                    ("world", world.id.as_str()),
                    ("class", &class.id),
                    ("difficulty", difficulty),
                ];
                wins(edition, "careful", &options)
            });
            println!("{:6} {:10} {wins:?}", world.id, class.id);
        }
    }
    for bot in ["timid", "greedy", "simple"] {
        let wins = DIFFICULTIES.map(|difficulty| wins(edition, bot, &[("difficulty", difficulty)]));
        println!("{bot:17} {wins:?}");
    }
}
