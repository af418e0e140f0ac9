//! The first edition as a stage of a journey.

use engine::{BotSpec, Difficulty, Game, Modifiers, Seat, Seed, StageEntry, StageExit, Staged};
use sweeper::{Action, Ending, Sweeper};

use crate::support::{Play, kind, ruleset};

fn entry(health: u32, modifiers: Modifiers) -> StageEntry {
    StageEntry {
        health,
        max_health: 40,
        length: 2,
        depth: 4,
        difficulty: Difficulty::Normal,
        modifiers,
        ..StageEntry::default()
    }
}

fn start(entry: &StageEntry) -> Sweeper {
    Sweeper::start_stage(ruleset(), Seed(1), entry)
}

fn play_out(mut game: Sweeper) -> StageExit {
    let mut bot = (BotSpec::<Sweeper>::named("careful").unwrap().make)(Seed(0).stream("bot", 0));
    while game.outcome().is_none() {
        assert_eq!(game.stage_exit(), None);
        let action = bot.choose(Seat::new(&game, 0)).unwrap().action;
        game.attempt(action).unwrap();
    }
    assert_eq!(game.hall().ending(), Some(Ending::Won { cleared: true }));
    game.stage_exit().unwrap()
}

#[test]
fn every_stage_is_proved_at_the_limits_of_health_and_modifiers() {
    let with_all = |amount| {
        Sweeper::MODIFIERS
            .iter()
            .fold(Modifiers::default(), |all, name| all.with(name, amount))
    };
    let cruel = with_all(-9).with("mines", 99);
    let mut seeds = (0..).map(Seed);
    for modifiers in [
        Modifiers::default(),
        with_all(i32::MAX),
        with_all(i32::MIN),
        cruel,
    ] {
        for (length, health) in [1, 2, 3]
            .into_iter()
            .flat_map(|length| [(length, 1), (length, 500)])
        {
            for (depth, difficulty) in [
                (1, Difficulty::Easy),
                (5, Difficulty::Normal),
                (15, Difficulty::Hard),
            ] {
                let entry = StageEntry {
                    length,
                    depth,
                    difficulty,
                    ..entry(health, modifiers.clone())
                };
                assert!(
                    play_out(Sweeper::start_stage(
                        ruleset(),
                        seeds.next().unwrap(),
                        &entry
                    ))
                    .cleared
                );
            }
        }
    }
}

#[test]
fn six_health_make_a_heart_from_four_to_seven() {
    let hearts = [1, 29, 30, 36, 99].map(|health| {
        start(&entry(health, Modifiers::default()))
            .view()
            .hero()
            .hearts
    });
    assert_eq!(hearts, [4, 4, 5, 6, 7]);
}

#[test]
fn modifiers_bend_the_hall() {
    let view = |name, amount| start(&entry(30, Modifiers::default().with(name, amount))).view();
    assert_eq!(view("hearts", 2).hero().hearts, 7);
    assert_eq!(view("experience", 6).hero().xp, 6);
    assert_eq!(
        view("sight", 3).sight.hidden.len(),
        view("sight", 0).sight.hidden.len() - 3
    );
    assert_eq!(view("mines", 1).sight.left(kind("mine")), 3);
    assert_eq!(view("heals", 2).sight.left(kind("heal")), 5);
}

#[test]
fn wear_and_hints_cost_health_and_a_ward_spares_it() {
    let exit = |modifiers: Modifiers, hinted: bool| {
        let mut game = start(&entry(30, modifiers));
        if hinted {
            game.attempt(Action::Hint).unwrap();
        }
        play_out(game)
    };
    let plain = exit(Modifiers::default(), false);
    assert_eq!((plain.health, plain.gold), (26, 28));
    assert_eq!(exit(Modifiers::default(), true).health, 25);
    assert_eq!(exit(Modifiers::default().with("hints", 1), true).health, 26);
    assert_eq!(exit(Modifiers::default().with("ward", 3), false).health, 29);
    assert_eq!(exit(Modifiers::default().with("gold", 50), false).gold, 42);
}

#[test]
fn a_deadly_press_costs_health_and_ends_only_the_stage() {
    let mut game = start(&entry(30, Modifiers::default()));
    game.press("d4");
    assert_eq!(
        game.stage_exit(),
        Some(StageExit {
            health: 22,
            gold: 0,
            finds: Vec::new(),
            cleared: false,
            ..StageExit::default()
        })
    );
}
