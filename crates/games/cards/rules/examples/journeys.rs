//! What a gauntlet costs `hasty`, who carries a kit down a journey, by depth and by boss.
//!
//! `cargo run --release -p undercroft-cards --example journeys -- [RUNS] [MODIFIER=AMOUNT]...`

use std::collections::BTreeMap;
use std::time::Instant;

use cards::Cards;
use engine::{BotSpec, Game, Modifiers, Seat, Seed, StageEntry, StageExit, Staged};

const HEALTH: u32 = 40;

#[derive(Default)]
struct Sum {
    stages: u32,
    lost: u32,
    millis: u64,
    micros: u128,
    leaks: u32,
}

fn play(seed: Seed, entry: &StageEntry, sum: &mut Sum) -> StageExit {
    let began = Instant::now();
    let mut game = Cards::start_stage(Cards::EDITIONS[1].ruleset(), seed, entry);
    let hasty = BotSpec::<Cards>::named("hasty").expect("there is such a bot");
    let mut bot = (hasty.make)(seed.stream("bot", 0));
    loop {
        if let Some(exit) = game.stage_exit() {
            sum.stages += 1;
            sum.lost += HEALTH - exit.health;
            sum.micros += began.elapsed().as_micros();
            sum.leaks += u32::from(exit.leaks);
            return exit;
        }
        let decision = bot.choose(Seat::new(&game, 0)).expect("it never gives up");
        sum.millis += u64::from(decision.delay);
        (game.apply(0, decision.action, &mut Vec::new())).expect("the action is legal");
    }
}

fn main() {
    let mut words = std::env::args().skip(1);
    let runs: u32 = words.next().map_or(100, |runs| runs.parse().expect("RUNS"));
    let mut given = Modifiers::default();
    for word in words {
        let (name, amount) = word.split_once('=').expect("MODIFIER=AMOUNT");
        given = given.with(name, amount.parse().expect("AMOUNT"));
    }

    let mut sums: BTreeMap<String, Sum> = BTreeMap::new();
    for run in 0..runs {
        let mut kit = Vec::new();
        let stream = &mut Seed(run.into()).stream("journey", 0);
        for act in 1..=3 {
            let mut entry = StageEntry {
                health: HEALTH,
                max_health: HEALTH,
                length: stream.roll(1..=2) as u32,
                depth: 5 * act - stream.roll(1..=4) as u32,
                modifiers: given.clone().with("deck", run as i32 % 3),
                kit,
                ..StageEntry::default()
            };
            let seed = |part: u32| Seed((100 * run + 10 * act + part).into());
            let row = format!("act {act}, length {}", entry.length);
            kit = play(seed(0), &entry, sums.entry(row).or_default()).kit;

            // A journey seldom meets its boss here, so what is won from one is not carried on.
            (entry.length, entry.depth, entry.kit) = (3, 5 * act, kit.clone());
            for boss in act..=act + u32::from(act == 3) {
                let mut entry = entry.clone();
                entry.modifiers = entry.modifiers.with("boss", boss as i32);
                play(
                    seed(boss),
                    &entry,
                    sums.entry(format!("boss {boss}")).or_default(),
                );
            }
        }
    }

    println!(
        "{:16} {:>6} {:>7} {:>6} {:>6}",
        "stage", "lost", "seconds", "leaks", "ms"
    );
    for (row, sum) in sums {
        let mean = |total: f64| total / f64::from(sum.stages);
        let (lost, leaks) = (mean(sum.lost.into()), mean(sum.leaks.into()));
        let (seconds, cpu) = (mean(sum.millis as f64 / 1e3), mean(sum.micros as f64 / 1e3));
        println!("{row:16} {lost:6.1} {seconds:7.0} {leaks:6.2} {cpu:6.1}");
    }
}
