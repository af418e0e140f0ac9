//! The second edition as a stage of a journey.

use doors::{Command, Door, Doors, Event, Prompt, Rank, StageEvent, Stat, Verdict};
use engine::{
    Bot, BotSpec, Game, KitPiece, Modifiers, Moment, Seat, Seed, StageEntry, StageExit, Staged,
    Verb,
};

use crate::support::play;
use crate::support::second::{item, ruleset, verdict};

/// The depth and the `boss` of each visit, on four journeys.
const JOURNEYS: [[(u32, i32); 4]; 4] = [
    [(1, 0), (5, 1), (8, 0), (13, 0)],
    [(2, 0), (6, 0), (10, 2), (14, 0)],
    [(3, 0), (7, 0), (11, 0), (14, 3)],
    [(4, 0), (9, 0), (12, 0), (15, 4)],
];

fn entry(depth: u32, modifiers: &[(&str, i32)]) -> StageEntry {
    let add = |all: Modifiers, (name, amount): &(&str, i32)| all.with(name, *amount);
    StageEntry {
        health: 40,
        max_health: 50,
        length: 2,
        depth,
        modifiers: modifiers.iter().fold(Modifiers::default(), add),
        ..StageEntry::default()
    }
}

fn start(seed: u64, entry: &StageEntry) -> Doors {
    Doors::start_stage(ruleset(), Seed(seed), entry)
}

fn kit(ids: &[&str]) -> Vec<KitPiece> {
    let piece = |id: &&str| KitPiece {
        id: (*id).to_owned(),
        traits: Vec::new(),
    };
    ids.iter().map(piece).collect()
}

fn bot(name: &str, seed: u64) -> Box<dyn Bot<Doors>> {
    (BotSpec::<Doors>::named(name).unwrap().make)(Seed(seed).stream("bot", 0))
}

/// Plays one move, and holds the health that goes against the toll that was shown.
fn step(game: &mut Doors, bot: &mut dyn Bot<Doors>) -> u32 {
    let (hero, mut events) = (game.view().hero, Vec::new());
    let decision = bot.choose(Seat::new(game, 0)).unwrap();
    game.apply(0, decision.action, &mut events).unwrap();
    let (bar, moments) = (hero.bar.unwrap(), game.moments(&events));
    let is_lost = verdict(&events) == Some(Verdict::Lost);
    let is_paid = is_lost && bar.wards == 0;
    let toll = hero.toll().unwrap() * u32::from(is_paid);
    assert_eq!(game.stage_health(), bar.health.saturating_sub(toll));
    assert_eq!(moments.contains(&Moment::Harm), is_paid);
    assert_eq!(moments.contains(&Moment::Warded), is_lost && !is_paid);
    assert_eq!(game.stage_health() == 0, is_lost && hero.is_on_last_life());
    decision.delay
}

fn play_out(game: &mut Doors, name: &str, seed: u64) -> (StageExit, u32) {
    let (mut bot, mut millis) = (bot(name, seed), 0);
    while game.outcome().is_none() {
        millis += step(game, &mut *bot);
    }
    (game.stage_exit().unwrap(), millis)
}

fn perform(game: &mut Doors, verb: Verb) -> (usize, Vec<Event>) {
    let (target, mut events) = (game.targets(verb).unwrap()[0].id, Vec::new());
    Staged::perform(game, 0, verb, target, &mut events);
    (target as usize, events)
}

/// The health lost, the seconds and the gold of each visit, summed over journeys that keep their kit.
fn chained(journey: [(u32, i32); 4], name: &str, seeds: u64) -> [[u32; 3]; 4] {
    let mut sums = [[0; 3]; 4];
    for seed in 0..seeds {
        let mut kit = Vec::new();
        for ((depth, boss), sum) in journey.into_iter().zip(&mut sums) {
            let entry = StageEntry {
                kit,
                length: if boss > 0 { 3 } else { 1 + seed as u32 % 2 },
                ..entry(depth, &[("boss", boss)])
            };
            let seed = seed * 100 + u64::from(depth);
            let (exit, millis) = play_out(&mut start(seed, &entry), name, seed);
            *sum = [
                sum[0] + 40 - exit.health,
                sum[1] + millis / 1000,
                sum[2] + exit.gold,
            ];
            kit = exit.kit;
        }
    }
    sums
}

#[test]
#[ignore = "prints the figures by which `stage.ron` is tuned"]
fn figures() {
    const SEEDS: u32 = 100;
    for journey in JOURNEYS {
        let began = std::time::Instant::now();
        let sums = chained(journey, "hasty", SEEDS.into());
        for ((depth, boss), sum) in journey.into_iter().zip(sums) {
            let [lost, seconds, gold] = sum.map(|sum| f64::from(sum) / f64::from(SEEDS));
            println!(
                "depth {depth}, boss {boss}: {lost:.1} health, {seconds:.0} s, {gold:.0} gold"
            );
        }
        println!("{:?} a stage", began.elapsed() / (4 * SEEDS));
    }
}

#[test]
fn a_hasty_player_with_a_kit_pays_tolls_and_keeps_most_of_its_health() {
    let visits = JOURNEYS.map(|journey| chained(journey, "hasty", 2));
    let lost: u32 = visits.iter().flatten().map(|sum| sum[0]).sum();
    assert!((1..32 * 20).contains(&lost), "{lost} in 32 stages");
}

#[test]
fn every_stage_ends_whatever_the_twists_and_the_verbs() {
    for seed in 0..60 {
        let mut stream = Seed(seed).stream("test", 0);
        let twists = Doors::MODIFIERS.iter().skip_while(|id| **id != "stalker");
        let mut modifiers: Vec<_> = twists.map(|id| (*id, stream.roll(-1..=1))).collect();
        modifiers.push(("boss", stream.roll(-3..=4)));
        let mut game = start(seed, &entry(1 + seed as u32 % 15, &modifiers));
        let mut bot = bot("random", seed);
        while game.outcome().is_none() {
            let verb = *stream.pick(Doors::VERBS).unwrap();
            if stream.percent(40) && game.targets(verb).is_ok() {
                let (_, events) = perform(&mut game, verb);
                assert!(!events.is_empty() && !game.moments(&events).contains(&Moment::Opening));
            }
            step(&mut game, &mut *bot);
        }
        let exit = game.stage_exit().unwrap();
        assert_eq!(exit.cleared, exit.health > 0);
        assert_eq!(exit.leaks, exit.cleared && game.view().hero.pot > 0);
    }
}

#[test]
fn charms_come_back_and_picks_come_first() {
    let entry = StageEntry {
        kit: kit(&["kettle", "no_such_charm", "battered_sword", "kettle"]),
        picks: 2,
        ..entry(7, &[])
    };
    let mut game = start(1, &entry);
    for _ in 0..2 {
        assert_eq!(game.view().prompt(), Some(Prompt::Pick));
        assert!(game.targets(Verb::Destroy).is_err());
        play(&mut game, Command::Choose(0));
    }
    assert_eq!((game.view().prompt(), game.view().rooms().0), (None, 1));
    assert_eq!(game.view().hero.charms().count(), 3);
    let (exit, _) = play_out(&mut game, "timid", 1);
    assert!(exit.kit.contains(&kit(&["kettle"])[0]));
}

#[test]
fn pressure_scales_the_toll() {
    let toll = |pressure| {
        start(1, &entry(1, &[("pressure", pressure)]))
            .view()
            .hero
            .toll()
    };
    let usual = toll(0).unwrap();
    assert_eq!(
        [-50, 100].map(toll),
        [usual.div_ceil(2), 2 * usual].map(Some)
    );
}

#[test]
fn a_revealed_door_ends_as_it_was_shown() {
    for seed in 0..40 {
        let mut game = start(seed, &entry(4, &[]));
        let (door, _) = perform(&mut game, Verb::Reveal);
        let view = game.redacted().view();
        let odds = view.odds(&view.room.doors[door]);
        let events = play(&mut game, Command::Open(door as u8));
        let Event::Fought { fight, .. } = &events[1] else {
            panic!("there is no fight")
        };
        assert_eq!(odds.win, f64::from(fight.verdict == Verdict::Won));
        assert_eq!(odds.defeat, f64::from(fight.verdict == Verdict::Lost));
        assert_eq!(odds.loss, f64::from(fight.health_lost));
    }
}

#[test]
fn an_omen_lapses_when_the_hero_changes_and_a_used_charm_can_be_readied() {
    let entry = StageEntry {
        kit: kit(&["war_drum"]),
        ..entry(4, &[])
    };
    let mut game = start(1, &entry);
    let (door, _) = perform(&mut game, Verb::Reveal);
    assert!(game.targets(Verb::Refresh).is_err());
    play(&mut game, Command::Use(item("war_drum")));
    assert!(game.view().room.doors[door].foe().unwrap().omen.is_none());
    perform(&mut game, Verb::Refresh);
    assert!(game.view().check(Command::Use(item("war_drum"))).is_ok());
}

#[test]
fn a_destroyed_monster_leaves_its_prize_but_a_boss_is_proof() {
    let mut game = start(1, &entry(5, &[("boss", 1), ("shielded", 1)]));
    let before = game.view();
    let (door, events) = perform(&mut game, Verb::Destroy);
    assert!(matches!(
        events[..],
        [Event::Stage(StageEvent::Destroyed(..))]
    ));
    let prize = before.room.doors[door].prize();
    assert!(matches!(game.view().room.doors[door], Door::Find(item) if Some(item) == prize));

    let mut bot = bot("timid", 1);
    while !game.view().faces_boss() {
        step(&mut game, &mut *bot);
    }
    let boss = *game.view().room.doors[0].foe().unwrap();
    assert_eq!(
        (&*boss.monster.id, boss.monster.rank),
        ("bone_abbess", Rank::Boss)
    );
    assert_eq!(
        (boss.stats, boss.stats[Stat::Ward]),
        (before.boss().unwrap().stats, 1)
    );
    for verb in [Verb::Destroy, Verb::Reveal, Verb::Redeal] {
        assert!(game.targets(verb).is_err());
    }
}

#[test]
fn what_leaks_in_takes_doors_away() {
    let doors = |modifier| start(2, &entry(5, &[(modifier, 1)])).view().room.doors;
    assert_eq!(doors("lava").len(), doors("gold").len() - 1);
    assert!(matches!(doors("stalker")[..], [Door::Foe(foe)] if !foe.can_be_fled()));
}

#[test]
fn every_twist_is_a_modifier() {
    let all: Vec<_> = Doors::MODIFIERS.iter().map(|id| (*id, 1)).collect();
    let named = Doors::MODIFIERS.iter().skip_while(|id| **id != "stalker");
    let view = start(1, &entry(1, &all)).view();
    assert!(
        view.twists()
            .iter()
            .map(|twist| twist.id.as_str())
            .eq(named.copied())
    );
}
