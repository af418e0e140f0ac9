//! Questions, explanations, lessons and the dashboard.

use engine::{Game, Seed};
use sweeper::controls::{Intent, Role, Spotlight, dashboard, due_lessons, pages};
use sweeper::{Action, Event, Sweeper};

use super::screen::Screen;
use crate::support::{Play, drawn, options, ruleset, tile};

fn lesson_ids(game: &Sweeper, events: &[Event]) -> Vec<&'static str> {
    let due = due_lessons(events, &game.view(), false);
    due.into_iter().map(|(id, _)| id).collect()
}

#[test]
fn a_deadly_press_is_asked_about_only_when_it_looks_deadly() {
    let mut screen = Screen::upright(drawn(5, "dragon mine mine"));
    screen.tap("a1");
    assert_eq!(screen.question(), Some("This would kill you"));
    screen.cursor = Some(tile("b1"));
    screen.keys("X Enter");
    assert_eq!(
        screen.question(),
        Some("Your mark says that this is deadly")
    );
    assert_eq!(screen.game.outcome(), None);

    screen.tap("c1");
    assert_eq!(screen.question(), None);
    assert_eq!(screen.game.outcome().unwrap().cause, "stepped on a mine");
}

#[test]
fn a_wasted_heal_and_an_early_win_are_asked_about() {
    let mut screen = Screen::upright(drawn(7, "whelp heal imp"));
    screen.game.press("b1");
    screen.tap("b1");
    assert_eq!(screen.question(), Some("Waste this heal?"));
    screen.game.press("a1 a1");
    screen.tap("a1");
    assert_eq!(screen.question(), Some("Take the heartstone?"));
    for name in ["b1", "c1", "c1", "a1"] {
        screen.tap(name);
    }
    assert_eq!(screen.game.outcome().unwrap().cause, "cleared the hall");
}

#[test]
fn asking_again_turns_the_pages_of_a_hint() {
    let mut screen = Screen::upright(drawn(5, ". mine . moth mine"));
    screen.game.press("a1 c1");
    screen.keys("H");
    let pages = pages(&screen.game.view());
    let roles = ["a1", "b1", "c1", "d1"].map(|name| pages[0].spotlight.role(tile(name)));
    assert_eq!(
        roles,
        [Role::None, Role::WorkedOut(100), Role::Clue, Role::Ringed]
    );
    assert_eq!(pages[1].spotlight.role(tile("b1")), Role::Aside);
    assert_eq!(pages[1].position, (2, pages.len()));

    for turn in 1..=pages.len() {
        screen.keys("H");
        assert_eq!(screen.page, turn % pages.len());
    }
    assert_eq!(screen.sent, [Action::Hint]);
    screen.tap("a1");
    assert_eq!(screen.shown.last(), Some(&Intent::Notify(tile("a1"))));
}

#[test]
fn an_inquest_gives_the_fatal_press_and_then_the_safe_one() {
    let mut game = drawn(5, ". mine . moth mine");
    game.press("a1 c1 b1");
    let pages = pages(&game.view());
    assert_eq!(pages[0].spotlight.ringed, Some(tile("b1")));
    let instead = pages.iter().find(|page| page.advice.starts_with("Instead"));
    assert_eq!(instead.unwrap().spotlight.ringed, Some(tile("d1")));
}

#[test]
fn a_number_under_the_cursor_lights_the_tiles_in_doubt_around_it() {
    let mut game = drawn(5, "imp . moth spider");
    game.press("a1 b1");
    let roles = |cursor| {
        let spotlight = Spotlight::counted_by(&game.view(), Some(tile(cursor)));
        ["a1", "c1", "d1"].map(|name| spotlight.role(tile(name)))
    };
    assert_eq!(roles("b1"), [Role::None, Role::Involved, Role::None]);
    assert_eq!(roles("d1"), [Role::None; 3]);
}

#[test]
fn a_lesson_comes_with_its_subject() {
    let mut game = drawn(1, "imp chest . mine");
    for (name, expected) in [("a1", "nought"), ("b1", "chests"), ("c1", "mines")] {
        let events = game.press(name);
        assert_eq!(lesson_ids(&game, &events), [expected]);
    }
}

#[test]
fn taps_finish_the_teaching_board_with_no_question() {
    let options = options("easy").with("lesson", "on");
    let mut screen = Screen::upright(Sweeper::start(ruleset(), Seed(1), &options).unwrap());
    let steps = "b6 d6 d6 a4 a4 L d7 d7 e7 e7 L d4 d4 e5 e5 b3 b3 a2 a2 c5 b1 b1 L c4 c4 c4";
    for step in steps.split(' ') {
        assert!(screen.game.view().lesson);
        match step {
            "L" => screen.keys(step),
            name => screen.tap(name),
        }
    }
    assert_eq!(screen.shown, []);
    assert_eq!(screen.game.view().sight.hidden.len(), 128);
}

#[test]
fn the_companion_asks_for_a_hint_and_then_tells_it() {
    let mut screen = Screen::upright(drawn(5, ". mine . moth mine"));
    screen.game.press("a1 c1");
    let before = dashboard(&screen.game.view());
    let (level_up, hint) = (&before.buttons[0], &before.buttons[1]);
    assert!(!level_up.enabled);
    assert_eq!(hint.label, "Hint");

    screen.keys(&hint.key);
    let after = dashboard(&screen.game.view());
    assert_eq!(after.buttons[1].label, "Why?");
    assert_eq!(
        after.surroundings,
        format!("The hint points at {}.", tile("d1"))
    );
}
