//! Every puzzle has exactly one safe way on, and a solved one keeps its star.

use engine::{Game, Options, Progress};
use sweeper::{Action, Hint, Passport, Sweeper, Tile, Topic};

use crate::audit::assert_hint_is_true;
use crate::plain::worlds::safe_presses;
use crate::support::{Play, newest, run, tables};

fn puzzle(number: u32) -> Sweeper {
    run(0, &[("hall", "puzzle"), ("number", &number.to_string())])
        .game()
        .clone()
}

fn the_safe_press(game: &Sweeper) -> Tile {
    let safe = safe_presses(game.hall());
    assert_eq!(safe.len(), 1, "{}", game.view());
    safe[0]
}

#[test]
fn each_step_has_one_safe_press_which_the_hint_finds_and_any_other_press_loses() {
    for number in 1..=tables().puzzles.len() as u32 {
        let mut game = puzzle(number);
        while game.outcome().is_none() {
            let safe = Action::Press(the_safe_press(&game));
            let hint = Hint::new(game.hall().sight(), game.view().depth);
            assert_eq!(hint.action, Some(safe), "puzzle {number}");
            assert_hint_is_true(game.hall(), &hint);
            for action in game.actions() {
                if matches!(action, Action::Press(_)) && action != safe {
                    let mut gambler = game.clone();
                    gambler.attempt(action).unwrap();
                    assert!(!gambler.outcome().unwrap().won && gambler.view().inquest.is_some());
                }
            }
            game.attempt(safe).unwrap();
        }
        assert_eq!(game.star(), Some(number));
    }
}

#[test]
fn they_are_graded_and_teach_every_law_and_technique() {
    let puzzles = &tables().puzzles;
    assert!(puzzles.len() >= 36 && puzzles.is_sorted_by_key(|puzzle| puzzle.grade));
    let laws = tables().families.iter().map(Topic::Law);
    for topic in laws.chain([Topic::Numbers, Topic::Mines, Topic::Counts, Topic::Overlaps]) {
        assert!(
            puzzles.iter().any(|puzzle| puzzle.teaches == topic),
            "{topic:?}"
        );
    }
}

#[test]
fn a_star_needs_no_hint_and_leads_to_the_next_puzzle() {
    let mut passport = Passport::default();
    for (number, is_hinted) in [(1, false), (2, true), (1, true)] {
        let mut game = puzzle(number);
        if is_hinted {
            game.attempt(Action::Hint).unwrap();
        }
        game.attempt(Action::Press(the_safe_press(&game))).unwrap();
        passport.settle(&game, &game.outcome().unwrap());
    }
    assert_eq!((passport.stars.len(), passport.taught), (1, false));
    let mut options = Options::default().with("hall", "puzzle");
    passport.begin(newest(), &mut options);
    assert_eq!([options.get("number"), options.get("lesson")], ["2", ""]);
}
