//! What a bot's runs are made of: `cargo bench -p undercroft-crypt --bench depth -- [RUNS] [KEY=VALUE]…`.
//!
//! A pair is an option of the game, `bot=NAME`, or `tables=FOLDER`, whose files are laid over the newest edition's,
//! so that numbers can be tuned without compiling. With no `hero`, the seeds go to each hero in turn.

mod tables;

use std::collections::BTreeMap;

use crypt::{Crypt, Event, Ruleset, Wound};
use engine::{BotSpec, Edition, Game, Options, Seat, Seed, sim};

const USUAL_RUNS: u64 = 300;

/// One run, in the measures that the design sets targets for.
#[derive(Default)]
struct Measures {
    hero: String,
    has_won: bool,
    ending: String,
    actions: i64,
    stats: BTreeMap<&'static str, i64>,
    /// The hero's blows and skills that hurt each boss, in fights that the hero won.
    boss_blows: Vec<(String, u32)>,
    foes_met: usize,
    build: Vec<String>,
}

fn main() {
    let (mut runs, mut bot, mut tables) = (USUAL_RUNS, "careful".to_owned(), None);
    let mut options = Options::default();
    for argument in std::env::args().skip(1) {
        match argument.split_once('=') {
            Some(("bot", name)) => bot = name.to_owned(),
            Some(("tables", folder)) => tables = Some(folder.to_owned()),
            Some((key, value)) => options.set(key, value),
            None => runs = argument.parse().unwrap_or(runs),
        }
    }
    let ruleset = tables::load(tables.as_deref());
    let heroes = ruleset.heroes.ids();
    let play = |seed: u64| {
        let hero = match options.get("hero") {
            "" => &heroes[seed as usize % heroes.len()],
            chosen => chosen,
        };
        play(
            ruleset,
            Seed(seed),
            &options.clone().with("hero", hero),
            &bot,
        )
    };
    report(ruleset, &(0..runs).map(play).collect::<Vec<_>>());
}

fn play(ruleset: &'static Ruleset, seed: Seed, options: &Options, bot: &str) -> Measures {
    let options = options
        .resolve(Edition::<Crypt>::newest().spec())
        .expect("the options are valid");
    let mut crypt = Crypt::start(ruleset, seed, &options).expect("the options are valid");
    let mut bot =
        (BotSpec::<Crypt>::named(bot).expect("the bot exists").make)(seed.stream("bot", 0));
    let mut run = Measures {
        hero: options.get("hero").to_owned(),
        ..Measures::default()
    };
    let mut blows = 0;
    while crypt.outcome().is_none() && run.actions < sim::ACTION_CAP as i64 {
        let mut events = Vec::new();
        let action = bot
            .choose(Seat::new(&crypt, 0))
            .expect("the bot has an action")
            .action;
        crypt
            .apply(0, action, &mut events)
            .expect("the bot plays legally");
        run.actions += 1;
        blows += u32::from(is_a_blow_on_a_boss(&events));
        for event in events {
            if let Event::EnemyDied { foe } = event
                && foe.kind.is_boss()
            {
                run.boss_blows
                    .push((foe.kind.id.clone(), std::mem::take(&mut blows)));
            }
        }
    }
    let report = crypt.report();
    run.has_won = crypt.outcome().is_some_and(|outcome| outcome.won);
    run.ending = crypt
        .outcome()
        .map_or(format!("stuck on seed {seed}"), |_| {
            format!("floor {:2}", crypt.depth())
        });
    run.stats = report
        .stats
        .iter()
        .chain(&bot.stats())
        .map(|stat| (stat.id, stat.value))
        .collect();
    run.foes_met = report
        .met
        .iter()
        .filter(|id| id.starts_with("enemy."))
        .count();
    run.build = report.build;
    run
}

fn is_a_blow_on_a_boss(events: &[Event]) -> bool {
    let is_the_heros =
        |event: &Event| matches!(event, Event::HeroStruck { .. } | Event::SkillUsed { .. });
    let hurts = |event: &Event| matches!(event, Event::EnemyHurt { foe, wound: Wound::Blow | Wound::Opening | Wound::Effect, .. } if foe.kind.is_boss());
    events.iter().any(is_the_heros) && events.iter().any(hurts)
}

fn report(ruleset: &Ruleset, runs: &[Measures]) {
    let wins: Vec<&Measures> = runs.iter().filter(|run| run.has_won).collect();
    let percent = |part: i64, whole: i64| 100.0 * part as f64 / whole.max(1) as f64;
    let total = |id| runs.iter().filter_map(|run| run.stats.get(id)).sum::<i64>();
    let in_a_win = |measure: &dyn Fn(&Measures) -> i64| {
        wins.iter().map(|run| measure(run)).sum::<i64>() as f64 / wins.len().max(1) as f64
    };
    let actions = runs.iter().map(|run| run.actions).sum();
    println!("won: {} of {}", wins.len(), runs.len());
    for hero in ruleset.heroes.ids() {
        let own = || runs.iter().filter(|run| run.hero == hero);
        println!(
            "  as {hero}: {} of {}",
            own().filter(|run| run.has_won).count(),
            own().count()
        );
    }
    println!(
        "losses: {:?}",
        counts(
            runs.iter()
                .filter(|run| !run.has_won)
                .map(|run| run.ending.as_str())
        )
    );
    println!(
        "actions with no enemy in sight: {:.1}%",
        percent(total("actions_alone"), actions)
    );
    println!(
        "actions with three or more in sight: {:.1}%",
        percent(total("actions_crowded"), actions)
    );
    println!(
        "kills by the ground or another enemy: {:.1}%",
        percent(total("enemies_felled"), total("enemies_slain"))
    );
    println!("actions in a win: {:.0}", in_a_win(&|run| run.actions));
    for id in [
        "turns_in_a_fight",
        "enemies_slain",
        "damage_taken",
        "potions_drunk",
        "gold_found",
        "boons",
    ] {
        println!("{id} in a win: {:.1}", in_a_win(&|run| run.stats[id]));
    }
    println!(
        "kinds of enemy met in a win: {:.1} of {}",
        in_a_win(&|run| run.foes_met as i64),
        ruleset.enemies.len()
    );
    for boss in ruleset.enemies.iter().filter(|kind| kind.is_boss()) {
        let fights = runs
            .iter()
            .flat_map(|run| &run.boss_blows)
            .filter(|(id, _)| *id == boss.id);
        let blows: Vec<u32> = fights.map(|(_, blows)| *blows).collect();
        let mean = f64::from(blows.iter().sum::<u32>()) / blows.len().max(1) as f64;
        println!(
            "blows on {}: mean {mean:.1}, most {}",
            boss.id,
            blows.iter().max().unwrap_or(&0)
        );
    }
    let mut held: Vec<_> = counts(wins.iter().flat_map(|run| &run.build).map(String::as_str))
        .into_iter()
        .collect();
    held.sort_by_key(|(_, wins)| std::cmp::Reverse(*wins));
    held.truncate(8);
    println!("held by most wins: {held:?}");
}

fn counts<'a>(names: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, u32> {
    let mut counts = BTreeMap::new();
    for name in names {
        *counts.entry(name).or_default() += 1;
    }
    counts
}
