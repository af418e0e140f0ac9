//! Hints, the inquest, and the teaching board.

use engine::{Game, Options, Progress, Seed};
use sweeper::{
    Action, Deducer, Depth, Ending, Event, Face, Hint, Passport, Stall, Sweeper, TileSet,
};

use crate::audit::assert_hint_is_true;
use crate::support::{DIFFICULTIES, Play, dealt, drawn, kind, options, ruleset, tile};

fn ask(game: &mut Sweeper) -> Hint {
    game.attempt(Action::Hint).unwrap();
    Hint::clone(&game.view().hint.expect("a hint is showing"))
}

fn lesson() -> Sweeper {
    Sweeper::start(ruleset(), Seed(5), &options("easy").with("lesson", "on")).unwrap()
}

#[test]
fn asking_again_does_not_work_the_hint_out_again() {
    let mut game = dealt(1, "normal");
    ask(&mut game);
    let first = game.view().hint.unwrap();
    ask(&mut game);
    assert!(std::sync::Arc::ptr_eq(&first, &game.view().hint.unwrap()));
}

#[test]
fn a_hint_gives_the_reason_and_the_tiles_that_matter() {
    let mut game = drawn(7, "gargoyle . spider mine");
    game.cheat("face", "gargoyle", &mut Vec::new());
    game.cheat("hearts", "3", &mut Vec::new());
    game.press("b1");
    let hint = ask(&mut game);
    assert_eq!(hint.action, Some(Action::Press(tile("c1"))));
    assert_eq!(
        hint.advice,
        "Press it. It costs 3 hearts, and you survive at nought."
    );
    let [reason] = &hint.reasons[..] else {
        panic!("{hint:?}")
    };
    assert_eq!(
        reason.sentence,
        "This 7 has 3 left for one hidden tile. So the ringed tile holds exactly 3."
    );
    assert_eq!(
        (reason.subject, reason.clues),
        (tile("c1"), TileSet::of(tile("b1")))
    );
}

#[test]
fn a_hint_explains_what_it_rests_on() {
    let mut game = drawn(5, ". mine . moth mine");
    game.press("a1 c1");
    let hint = ask(&mut game);
    assert_eq!(hint.action, Some(Action::Press(tile("d1"))));
    assert_eq!(hint.reasons[0].worked_out, [(tile("b1"), 100)]);
    assert_eq!(
        hint.reasons[1].sentence,
        "This 100 comes from one hidden tile. So the ringed tile is a mine."
    );
}

#[test]
fn following_hints_clears_any_board_with_a_reason_for_every_hidden_press() {
    for (name, _) in DIFFICULTIES {
        for seed in 0..3 {
            let mut game = dealt(seed, name);
            while game.outcome().is_none() {
                let hint = ask(&mut game);
                let is_blind = hint
                    .target()
                    .is_some_and(|tile| game.hall().sight().is_in_doubt(tile));
                assert!(
                    !is_blind || !hint.reasons.is_empty(),
                    "{name} {seed}: {hint:?}"
                );
                game.attempt(hint.action.expect("a safe step is left"))
                    .unwrap();
            }
            assert_eq!(game.hall().ending(), Some(Ending::Won { cleared: true }));
        }
    }
}

/// Follows the hints on a board of edition 1, and gives each with the game in which it was asked for.
fn hints_on(seed: u64, difficulty: &str) -> Vec<(Sweeper, Hint)> {
    let mut game = dealt(seed, difficulty);
    let mut hints = Vec::new();
    while game.outcome().is_none() {
        let hint = ask(&mut game);
        hints.push((game.clone(), hint.clone()));
        game.attempt(hint.action.unwrap()).unwrap();
    }
    hints
}

#[test]
fn a_refill_is_advised_beside_any_fight_that_two_numbers_prove_safe() {
    let mut closer_looks = 0;
    for (game, hint) in (1..=12).flat_map(|seed| hints_on(seed, "easy")) {
        let sight = game.hall().sight();
        let deducer = Deducer::traced(sight, Depth::Overlaps);
        let is_safe = |tile| deducer.costs(sight, tile).worst() <= sight.hero.hearts;
        if hint.action == Some(Action::LevelUp) && sight.hidden.iter().any(is_safe) {
            assert_eq!(
                hint.advice,
                "Level up to refill your hearts. Or look closer: one more press is safe first."
            );
            assert_hint_is_true(game.hall(), &hint);
            assert!(hint.closer.is_some());
            closer_looks += 1;
        }
    }
    assert!(closer_looks > 0);
}

#[test]
fn a_face_up_chest_is_not_counted_as_hidden() {
    let mut game = drawn(5, "chest . moth\nmine mine mine\nmimic mine mine");
    game.cheat("face", "mine", &mut Vec::new());
    game.press("a1 b1");
    let hint = ask(&mut game);
    assert_eq!(
        hint.reasons[0].sentence,
        "This 302 has 2 left for two doubtful tiles. So the ringed tile is a real chest."
    );
    for (game, hint) in hints_on(6, "easy") {
        assert_hint_is_true(game.hall(), &hint);
    }
}

#[test]
fn a_hint_marks_the_run_and_lasts_until_the_board_changes() {
    let mut game = dealt(1, "normal");
    assert!(!game.report().assisted);
    let action = ask(&mut game).action.unwrap();
    ask(&mut game);
    assert!(game.report().assisted);
    assert_eq!(game.view().hints_taken, 1);
    game.attempt(action).unwrap();
    assert!(game.view().hint.is_none());
}

#[test]
fn with_no_safe_step_left_the_hint_says_so() {
    let mut game = drawn(5, "mine imp");
    let hint = ask(&mut game);
    assert_eq!(hint.action, None);
    assert!(hint.advice.starts_with("The hint finds no step"));
    assert_eq!(game.view().stall, Some(Stall::OnlyGambles));
}

#[test]
fn the_inquest_tells_what_was_knowable_and_what_was_safe() {
    let mut game = drawn(5, ". mine . moth mine");
    game.press("a1 c1 b1");
    let view = game.view();
    let inquest = view.inquest.as_ref().unwrap();
    assert!(inquest.knowable);
    assert_eq!(inquest.finding, "You could have known that it was a mine.");
    assert_eq!(inquest.reasons[0].clues, TileSet::of(tile("a1")));
    assert_eq!(inquest.instead.action, Some(Action::Press(tile("d1"))));
    assert_eq!(view.sight.face(tile("d1")), Face::Standing(kind("moth")));
    assert_eq!(view.before_death().sight.face(tile("d1")), Face::Hidden);
}

#[test]
fn the_inquest_calls_a_gamble_a_gamble() {
    let mut game = drawn(5, "troll imp");
    game.press("a1");
    let inquest = game.view().inquest.unwrap();
    assert!(!inquest.knowable);
    assert_eq!(
        inquest.finding,
        "That was a gamble: the hints could not rule out 6, and you had 5 hearts."
    );
}

#[test]
fn the_lesson_brings_up_one_idea_at_a_time_and_leads_to_the_seed_s_board() {
    let mut game = lesson();
    let mut steps = Vec::new();
    while game.view().lesson {
        let action = ask(&mut game).action.unwrap();
        steps.push(action.to_string());
        game.attempt(action).unwrap();
    }
    assert_eq!(
        steps[..7],
        [
            "press b6", "press d6", "press d6", "press a4", "press a4", "level up", "press d7"
        ]
    );
    assert_eq!(steps.last().unwrap(), "press c4");
    assert_eq!(game.hall().layout(), dealt(5, "easy").hall().layout());
    assert_eq!(
        (game.view().hero().score, game.report().assisted),
        (0, false)
    );
}

#[test]
fn the_lesson_forgives_a_deadly_press_and_can_be_skipped() {
    let mut game = lesson();
    assert_eq!(
        game.press("e3"),
        [Event::Spared {
            tile: tile("e3"),
            by: kind("mine")
        }]
    );
    assert_eq!(game.outcome(), None);
    assert_eq!(game.attempt(Action::SkipLesson), Ok(vec![Event::Entered]));
    assert_eq!(game.hall().layout(), dealt(5, "easy").hall().layout());
    assert!(game.attempt(Action::SkipLesson).is_err());
}

#[test]
fn only_a_first_game_opens_with_the_lesson() {
    let opens_with_lesson = |passport: &Passport| {
        let mut options = Options::default();
        passport.begin(ruleset(), &mut options);
        options.get("lesson") == "on"
    };
    let mut passport = Passport::default();
    assert!(opens_with_lesson(&passport));
    let game = lesson();
    passport.settle(&game, &game.resign());
    assert!(!opens_with_lesson(&passport));
}
