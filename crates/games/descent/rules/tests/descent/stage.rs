//! What goes into a stage, and what comes out.

use descent::{Action, Event, Kind};
use engine::{Game, Seat};
use serde_json::{Value, json};
use temple::Lava;

use crate::support::{DebugRun, game};

fn wounded_in(kind: Kind, health: &str) -> DebugRun {
    let mut run = DebugRun::new(1, &[]);
    run.cheat("health", health);
    run.enter_stage(kind);
    run
}

/// The journey's health, as the stage's own game shows it.
fn own_health(run: &DebugRun) -> Value {
    let stage = run.stage();
    let view = &json!(stage.game)[stage.kind.about().id];
    match stage.kind {
        Kind::Crypt | Kind::Cards => view["hero"]["health"].clone(),
        _ => view["stage"]["health"].clone(),
    }
}

fn kit(run: &DebugRun, game: Kind) -> Vec<(&'static str, u32)> {
    let kit = run.view().kits.into_iter().find(|kit| kit.game == game);
    let pieces = kit.unwrap().pieces.into_iter();
    pieces.map(|(piece, count)| (piece.id, count)).collect()
}

#[test]
fn there_is_one_health_at_every_move_of_every_game() {
    for kind in Kind::ALL {
        let mut run = wounded_in(kind, "17");
        let mut bot = run.bot("random");
        while run.health() == 17 && !run.has_just_ended_a_stage() {
            assert_eq!(own_health(&run), 17, "{kind}");
            run.step(&mut *bot);
        }
        assert!(run.health() < 17, "{kind} cost nothing");
        assert_eq!(own_health(&run), run.health(), "{kind}");
    }
}

#[test]
fn a_puzzle_that_is_solved_costs_nothing() {
    for kind in [Kind::Sweeper, Kind::Temple] {
        for seed in 0..6 {
            let mut run = DebugRun::new(seed, &[]);
            if let Some(act) = ["cisterns", "furnace"].get(seed as usize % 3) {
                run.cheat("act", act);
            }
            run.enter_stage(kind);
            // No time passes, so the lava never comes.
            let mut bot = run.bot("careful");
            while !run.has_just_ended_a_stage() {
                let decision = bot.choose(Seat::new(run.game(), 0)).unwrap();
                run.play(decision.action);
            }
            let result = run.stage().result.unwrap();
            assert!(result.cleared);
            assert_eq!(result.lines[0].1, "No health lost", "{kind}, seed {seed}");
        }
    }
}

#[test]
fn the_lava_takes_the_toll_that_it_states_and_the_stage_goes_on() {
    let mut run = wounded_in(Kind::Temple, "30");
    let mut bot = run.bot("careful");
    while run.deadline().is_none() {
        run.step(&mut *bot);
    }
    let (toll, due) = (
        game!(run, Temple).stage.unwrap().toll,
        run.deadline().unwrap(),
    );
    assert!(run.pass_time(due));
    assert_eq!(run.health(), 30 - toll);
    assert!(run.stage().result.is_none());

    while let Some(due) = run.deadline() {
        run.pass_time(due);
    }
    assert!(run.outcome().unwrap().cause.ends_with(" in Temple"));
}

#[test]
fn the_setting_gives_a_budget_of_moves_and_no_clock() {
    let run = DebugRun::in_stage(Kind::Temple, &[("lava", "moves")]);
    assert_eq!(run.deadline(), None);
    assert!(matches!(game!(run, Temple).lava, Lava::Counting { .. }));
}

#[test]
fn what_is_won_in_a_game_is_there_at_its_next_stage() {
    for kind in Kind::ALL {
        let mut run = DebugRun::in_stage(kind, &[("difficulty", "easy")]);
        run.finish_stage("careful");
        let first = kit(&run, kind);
        assert!(!first.is_empty(), "{kind}");

        run.enter_stage(kind);
        assert_eq!(run.stage().briefing.picks, 0);
        run.finish_stage("careful");
        let second = kit(&run, kind);
        let kept = first
            .iter()
            .filter(|(id, _)| second.iter().any(|(same, _)| same == id));
        // One piece may have been traded for another.
        assert!(
            kept.count() >= (first.len() - 1).max(1),
            "{first:?} {second:?}"
        );
        assert_ne!(first, second, "{kind}");
    }
}

#[test]
fn a_game_that_is_first_entered_late_offers_picks_to_catch_up() {
    for kind in Kind::ALL {
        let [early, late] = [(None, 0), (Some("furnace"), 3)].map(|(act, picks)| {
            let mut pieces = 0;
            for seed in 1..=3 {
                let mut run = DebugRun::new(seed, &[("difficulty", "easy")]);
                if let Some(act) = act {
                    run.cheat("act", act);
                }
                run.enter_stage(kind);
                assert_eq!(run.stage().briefing.picks, picks);
                run.finish_stage("careful");
                pieces += kit(&run, kind).iter().map(|(_, count)| count).sum::<u32>();
            }
            pieces
        });
        assert!(late > early, "{kind}: {early} {late}");
    }
}

#[test]
fn picks_from_a_halt_are_for_the_next_stage_alone() {
    let mut run = DebugRun::in_stage(Kind::Cards, &[]);
    run.pass();
    run.cheat("halt", "camp");
    run.play(run.choice("Go through your kit"));
    assert!(matches!(run.events().last(), Some(Event::Picks(2))));
    for picks in [2, 0] {
        run.enter_stage(Kind::Cards);
        assert_eq!(run.stage().briefing.picks, picks);
    }
}

#[test]
fn an_action_meant_for_another_stage_is_refused_without_change() {
    let actions = Kind::ALL.map(|kind| DebugRun::in_stage(kind, &[]).game().actions().remove(0));
    let wrong = |action: &Action| {
        let kind = action.kind().unwrap();
        format!("That belongs in a stage of {kind}, and none is in play.")
    };
    let mut at_a_fork = DebugRun::new(1, &[]);
    let mut at_a_halt = DebugRun::new(1, &[]);
    at_a_halt.cheat("halt", "camp");
    for (kind, own) in Kind::ALL.into_iter().zip(&actions) {
        assert_eq!(at_a_fork.refusal(own.clone()), wrong(own));
        assert_eq!(at_a_halt.refusal(own.clone()), wrong(own));
        let mut run = DebugRun::in_stage(kind, &[]);
        for other in actions.iter().filter(|other| *other != own) {
            assert_eq!(run.refusal(other.clone()), wrong(other));
        }
        for journeys in [Action::Enter(0), Action::Choose(0), Action::Onward] {
            assert_eq!(run.refusal(journeys), "Finish the stage first.");
        }
        run.cheat("clear", "");
        assert_eq!(run.refusal(own.clone()), wrong(own));
    }
}

#[test]
fn only_the_first_visit_to_a_game_is_marked_for_teaching() {
    let mut run = DebugRun::in_stage(Kind::Cards, &[]);
    let briefing = run.stage().briefing;
    assert!(briefing.first_visit && briefing.lesson.len() >= 3);
    run.pass();
    run.enter_stage(Kind::Cards);
    assert!(!run.stage().briefing.first_visit);
}
