//! What a journey's stages cost: `cargo bench -p undercroft-crypt --bench stages -- [RUNS] [KEY=VALUE]…`.
//!
//! A pair is a modifier, `bot=NAME`, or `tables=FOLDER` as for `depth`. Each stage is played with the kit of those
//! before it.

mod tables;

use std::time::Instant;

use crypt::{Crypt, Ruleset};
use engine::{BotSpec, Game, Modifiers, Seat, Seed, StageEntry, StageExit, Staged};

const USUAL_RUNS: u64 = 120;
const USUAL_BOT: &str = "hasty";
const HEALTH: u32 = 40;
/// Journeys of four stages, each a depth, a length and a `boss`.
const JOURNEYS: [[(u32, u32, i32); 4]; 3] = [
    [(1, 1, 0), (4, 3, 1), (7, 2, 0), (11, 3, 3)],
    [(2, 2, 0), (5, 1, 0), (8, 3, 2), (13, 3, 4)],
    [(3, 1, 0), (6, 2, 0), (10, 1, 0), (12, 2, 0)],
];

#[derive(Clone, Copy, Default)]
struct Totals {
    health_lost: [u32; 3],
    deaths: u32,
    leaks: u32,
    gold: u32,
    millis: f64,
    cpu_seconds: f64,
}

fn main() {
    let (mut runs, mut bot, mut folder) = (USUAL_RUNS, USUAL_BOT.to_owned(), None);
    let mut modifiers = Modifiers::default();
    for argument in std::env::args().skip(1) {
        match argument.split_once('=') {
            Some(("tables", name)) => folder = Some(name.to_owned()),
            Some(("bot", name)) => bot = name.to_owned(),
            Some((name, amount)) => {
                modifiers = modifiers.with(name, amount.parse().expect("it is a number"))
            }
            None => runs = argument.parse().unwrap_or(runs),
        }
    }
    let ruleset = tables::load(folder.as_deref());
    println!("depth length boss   lost (by hero)         died  leaked  gold  seconds    ms");
    for (number, journey) in (0..).zip(JOURNEYS) {
        let mut totals = [Totals::default(); 4];
        for run in 0..runs {
            let (hero, mut kit) = (run % 3, Vec::new());
            for ((depth, length, boss), totals) in journey.into_iter().zip(&mut totals) {
                let modifiers = modifiers
                    .clone()
                    .with("hero", hero as i32)
                    .with("boss", boss);
                let entry = StageEntry {
                    health: HEALTH,
                    max_health: HEALTH,
                    length,
                    depth,
                    modifiers,
                    kit,
                    ..StageEntry::default()
                };
                let seed = Seed(1000 * run + 100 * number + u64::from(depth));
                let exit = play(ruleset, seed, &entry, &bot, totals);
                totals.health_lost[hero as usize] += HEALTH - exit.health;
                totals.deaths += u32::from(!exit.cleared);
                totals.leaks += u32::from(exit.leaks);
                totals.gold += exit.gold;
                kit = exit.kit;
            }
        }
        for (stage, totals) in journey.into_iter().zip(totals) {
            report(stage, totals, runs as f64);
        }
    }
}

fn play(
    ruleset: &'static Ruleset,
    seed: Seed,
    entry: &StageEntry,
    bot: &str,
    totals: &mut Totals,
) -> StageExit {
    let began = Instant::now();
    let mut stage = Crypt::start_stage(ruleset, seed, entry);
    let spec = BotSpec::<Crypt>::named(bot).expect("the bot exists");
    let mut bot = (spec.make)(seed.stream("bot", 0));
    loop {
        if let Some(exit) = stage.stage_exit() {
            totals.cpu_seconds += began.elapsed().as_secs_f64();
            return exit;
        }
        let decision = bot
            .choose(Seat::new(&stage, 0))
            .expect("the bot is not stuck");
        totals.millis += decision.delay as f64;
        stage
            .apply(0, decision.action, &mut Vec::new())
            .expect("the action is legal");
    }
}

fn report((depth, length, boss): (u32, u32, i32), totals: Totals, runs: f64) {
    let mean = |total: u32| f64::from(total) / runs;
    let [first, second, third] = totals.health_lost.map(|lost| 3.0 * mean(lost));
    println!(
        "{depth:5} {length:6} {boss:4} {:6.1} ({first:4.1} {second:4.1} {third:4.1}) {:5.0}% {:6.0}% {:5.0} {:8.0} {:5.1}",
        mean(totals.health_lost.iter().sum()),
        100.0 * mean(totals.deaths),
        100.0 * mean(totals.leaks),
        mean(totals.gold),
        totals.millis / runs / 1000.0,
        1000.0 * totals.cpu_seconds / runs,
    );
}
