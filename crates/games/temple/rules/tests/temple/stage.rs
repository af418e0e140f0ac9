//! Temple as a stage of a journey.

use engine::{BotSpec, Difficulty, Game, Modifiers, Seat, Seed, StageEntry, StageExit, Staged};
use temple::{Action, Lava, Temple};

use crate::support::{chamber, ruleset, solution};

fn stage(modifiers: &[(&str, i32)]) -> Temple {
    let modifiers = modifiers
        .iter()
        .fold(Modifiers::default(), |all, (name, amount)| {
            all.with(name, *amount)
        });
    let entry = StageEntry {
        health: 20,
        max_health: 30,
        length: 1,
        depth: 5,
        difficulty: Difficulty::Normal,
        modifiers,
        ..StageEntry::default()
    };
    Temple::start_stage(ruleset(), Seed(1), &entry)
}

fn act(game: &mut Temple, action: Action) {
    game.apply(0, action, &mut Vec::new()).unwrap();
}

fn clear(game: &mut Temple) {
    for slide in solution(game) {
        act(game, slide);
    }
}

fn flawless(mut game: Temple) -> StageExit {
    for _ in 0..3 {
        assert_eq!(game.stage_exit(), None);
        clear(&mut game);
    }
    assert!(game.outcome().unwrap().won);
    game.stage_exit().unwrap()
}

fn burnt(mut game: Temple) -> StageExit {
    clear(&mut game);
    game.reach_deadline(&mut Vec::new());
    game.stage_exit().unwrap()
}

#[test]
fn a_flawless_stage_costs_nothing_and_pays() {
    let exit = flawless(stage(&[]));
    assert_eq!((exit.health, exit.cleared), (20, true));
    assert_eq!(exit.finds, ["oracle"]);
    assert!(exit.gold >= 12 + 3 + 6);
    assert_eq!(flawless(stage(&[("gold", 100)])).gold, 2 * exit.gold);
}

#[test]
fn the_lava_burns_for_each_chamber_left() {
    assert_eq!(
        burnt(stage(&[])),
        StageExit {
            health: 12,
            gold: 4,
            finds: Vec::new(),
            cleared: false,
            ..StageExit::default()
        }
    );
    assert_eq!(burnt(stage(&[("fireproof", 3)])).health, 15);
}

#[test]
fn health_and_modifiers_come_in() {
    let plain = stage(&[]);
    assert_eq!(
        plain.deadline(),
        Some((20 + 20 + 2 * chamber(&plain).par) * 1000)
    );
    assert_eq!(
        stage(&[("lead", 9)]).deadline(),
        plain.deadline().map(|at| at + 9_000)
    );
    let view = stage(&[("mana", 2), ("oracle_discount", 1)]).view();
    assert_eq!((view.mana, view.oracle_cost), (5, 2));
    assert!(
        chamber(&stage(&[("crowding", 12)])).board.filled_cells()
            > chamber(&plain).board.filled_cells()
    );

    let deadline_after_one = |mut game: Temple| {
        clear(&mut game);
        game.deadline()
    };
    assert!(deadline_after_one(stage(&[("pace", 50)])) > deadline_after_one(plain));
}

#[test]
fn a_move_budget_replaces_the_clock() {
    let mut game = stage(&[("move_budget", 1)]);
    let Lava::Counting { moves_left } = game.view().lava else {
        panic!("the lava goes by the clock")
    };
    assert_eq!(game.deadline(), None);
    let first = solution(&game)[0];
    for _ in 1..moves_left {
        act(&mut game, first);
        act(&mut game, Action::Undo);
    }
    assert_eq!(game.stage_exit(), None);
    act(&mut game, first);
    assert!(!game.stage_exit().unwrap().cleared);
    assert!(flawless(stage(&[("move_budget", 1)])).cleared);
}

#[test]
fn careful_clears_most_stages_at_any_depth() {
    let careful = BotSpec::<Temple>::named("careful").unwrap();
    let clears = |&(seed, depth): &(u64, u32)| {
        let modifiers = Modifiers::default();
        let entry = StageEntry {
            health: 25,
            max_health: 30,
            length: 2,
            depth,
            difficulty: Difficulty::Normal,
            modifiers,
            ..StageEntry::default()
        };
        let mut game = Temple::start_stage(ruleset(), Seed(seed), &entry);
        let (mut bot, mut now) = ((careful.make)(Seed(seed).stream("bot", 0)), 0);
        while game.outcome().is_none() {
            let decision = bot.choose(Seat::new(&game, now)).unwrap();
            now += decision.delay;
            match game.deadline() {
                Some(deadline) if deadline <= now => game.reach_deadline(&mut Vec::new()),
                _ => game.apply(now, decision.action, &mut Vec::new()).unwrap(),
            }
        }
        game.stage_exit().unwrap().cleared
    };
    for depth in [1, 8, 15] {
        let cleared = (0..30).map(|seed| (seed, depth)).filter(clears).count();
        assert!(cleared >= 15, "depth {depth}: {cleared} of 30");
    }
}
