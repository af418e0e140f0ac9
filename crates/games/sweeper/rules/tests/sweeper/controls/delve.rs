//! Aiming tools, lighting a law's tiles, and the questions of a delve.

use engine::Game;
use sweeper::controls::{Intent, Role, Spotlight, dashboard, headline};
use sweeper::{Action, Event};

use super::screen::Screen;
use crate::delve::last_hall;
use crate::support::{Play, brisk, run, tile};

#[test]
fn a_tool_is_taken_up_aimed_with_the_next_press_and_put_away() {
    let mut screen = Screen::upright(run(1, &[]).game().clone());
    for tool in ["plumb", "cork"] {
        screen.game.cheat("tool", tool, &mut Vec::new());
    }
    screen.keys("F Esc F F G");
    assert!(screen.aiming.is_none() && matches!(screen.shown[..], [Intent::DescribeTool(_)]));
    let tile = screen.game.view().sight.hidden.first().unwrap();
    screen.keys("F");
    screen.tap(&tile.to_string());
    assert_eq!(
        (screen.aiming, screen.sent),
        (None, vec![Action::Use { tool: 0, tile }])
    );
}

#[test]
fn a_member_of_a_family_lights_the_tiles_of_its_law_even_when_slain() {
    let mut game = brisk(5, &["twins"], "+sun rat ooze rat moon");
    for _ in 0..2 {
        let spotlight = Spotlight::counted_by(&game.view(), Some(tile("a1")));
        assert_eq!(
            ["b1", "e1"].map(|name| spotlight.role(tile(name))),
            [Role::None, Role::Involved]
        );
        let _ = game.attempt(Action::Press(tile("a1")));
    }
}

#[test]
fn the_last_heartstone_asks_while_the_strangers_are_unnamed() {
    let mut screen = Screen::upright(last_hall(1));
    screen.game.cheat("scenario", "last press", &mut Vec::new());
    screen.tap("f6");
    assert_eq!(screen.question(), Some("Take the heartstone?"));
    screen.keys("N");
    assert_eq!(screen.shown.pop(), Some(Intent::OpenRiddle));
    screen.game.attempt(Action::Name(0)).unwrap();
    screen.tap("f6");
    assert!(screen.game.outcome().unwrap().won);
}

#[test]
fn the_panel_tells_of_a_fight_and_not_of_its_chores() {
    let mut game = brisk(5, &[], "moth . . rat");
    assert!(matches!(
        headline(&game.press("a1")),
        Some(Event::Fought { .. })
    ));
}

#[test]
fn the_companion_offers_the_choices_between_halls() {
    let mut game = run(1, &[]).game().clone();
    game.cheat("win", "", &mut Vec::new());
    let keys: Vec<String> = dashboard(&game.view())
        .buttons
        .into_iter()
        .map(|button| button.key)
        .collect();
    assert_eq!(keys, ["1", "2", "3"]);
}
