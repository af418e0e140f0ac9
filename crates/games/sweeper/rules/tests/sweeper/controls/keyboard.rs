use engine::Game;
use input::Press;
use sweeper::controls::{Intent, Mode};
use sweeper::{Action, Effect, Mark};

use super::screen::Screen;
use crate::support::{dealt, drawn, tile};

/// A small hall with the cursor on `a1`.
fn in_the_corner() -> Screen {
    let mut screen = Screen::upright(drawn(5, "imp . moth\n. spider ."));
    screen.cursor = Some(tile("a1"));
    screen
}

#[test]
fn the_first_key_brings_the_cursor_to_the_orb_and_the_second_presses_it() {
    let mut screen = Screen::upright(dealt(1, "normal"));
    let orb = screen.game.view().sight.item(&Effect::Scry).unwrap();
    screen.keys("Enter");
    assert_eq!((screen.cursor, screen.sent.len()), (Some(orb), 0));
    assert!(matches!(
        &screen.shown[..],
        [Intent::Describe(_), Intent::Announce(line)] if line.starts_with(&format!("{orb}. Orb"))
    ));
    screen.keys("Space");
    assert_eq!(screen.sent, [Action::Press(orb)]);
}

#[test]
fn a_hint_draws_the_cursor_before_the_orb_does() {
    let mut screen = Screen::upright(drawn(5, "imp . . . ."));
    screen.keys("H Up");
    let hinted = screen.game.view().hint.unwrap().target();
    assert_eq!(screen.cursor, hinted);
    assert_ne!(hinted, Some(tile("c1")));
}

#[test]
fn arrows_stop_at_the_edge_and_follow_a_turned_board() {
    let mut screen = in_the_corner();
    screen.keys("Up Left Right D Right");
    assert_eq!(screen.cursor, Some(tile("c1")));
    screen.geometry.turned = true;
    screen.keys("Right Right Up");
    assert_eq!(screen.cursor, Some(tile("b2")));
}

#[test]
fn keys_mark_the_tile_under_the_cursor_and_the_same_key_clears_it() {
    let mut screen = in_the_corner();
    for (cap, shift, mark) in [
        ("7", false, Some(Mark::Strength(7))),
        ("7", false, None),
        ("0", true, Some(Mark::Strength(10))),
        ("1", true, Some(Mark::Strength(11))),
        ("0", false, Some(Mark::Safe)),
        ("X", false, Some(Mark::Mine)),
        ("U", false, Some(Mark::Unsure)),
        ("Backspace", false, None),
    ] {
        screen.key(&Press {
            shift,
            ..Press::of(cap)
        });
        assert_eq!(screen.mark_on("a1"), mark, "{cap}");
    }
    screen.sent.clear();
    screen.keys("Backspace");
    assert_eq!(screen.sent, []);
}

#[test]
fn the_menu_takes_arrows_enter_and_escape() {
    let mut screen = in_the_corner();
    screen.keys("I Right Down Enter");
    assert_eq!(
        (screen.mark_on("a1"), screen.menu),
        (Some(Mark::Strength(5)), None)
    );
    assert_eq!(
        screen.shown.last(),
        Some(&Intent::Announce("Mark 5".to_owned()))
    );
    screen.keys("I Up Up Down Down Down Down Enter");
    assert_eq!(screen.mark_on("a1"), None);

    screen.keys("I Enter I Right Esc");
    assert_eq!(
        (screen.menu, screen.sent.len(), screen.cursor),
        (None, 2, Some(tile("a1")))
    );
    assert!(!screen.key(&Press::of("Esc")));
}

#[test]
fn a_held_key_never_presses() {
    let mut screen = in_the_corner();
    let held = |cap| Press {
        repeat: true,
        ..Press::of(cap)
    };
    assert!(screen.key(&held("Enter")));
    assert!(!screen.key(&held("L")));
    assert!(screen.key(&held("Right")));
    assert_eq!((screen.sent.len(), screen.cursor), (0, Some(tile("b1"))));
}

#[test]
fn letters_reach_the_tools() {
    let mut screen = in_the_corner();
    screen.keys("L H B R");
    assert_eq!(screen.sent, [Action::LevelUp, Action::Hint]);
    assert_eq!(screen.shown, [Intent::OpenBook, Intent::ToggleRemainders]);
}

#[test]
fn a_replay_keeps_its_keys_and_an_ended_run_only_inspects() {
    let mut screen = in_the_corner();
    screen.mode = Mode::Watching;
    assert!(!screen.key(&Press::of("Right")));
    screen.mode = Mode::Ended;
    screen.keys("Enter 4 I");
    assert_eq!((screen.sent.len(), screen.menu), (0, None));
}
