//! Enemies that fight the deck.

use engine::Game;
use grid::Point;

use super::fixtures::{KNIVES, act, duel, play, play_alone, refusal, with_knives};
use crate::content::Suit;
use crate::rules::action::{Action, Refusal};
use crate::rules::enemy::Intent;
use crate::rules::state::Cards;

fn keep_still(game: &mut Cards) {
    game.enemies[0].intent = Intent::Rest(99);
}

#[test]
fn a_pin_holds_the_best_card_for_three_turns_unless_that_is_played_first() {
    let mut game = duel("@..e", "weaver", &with_knives("knife comet"));
    assert_eq!(game.enemies[0].intent, Intent::Pin(1));
    let mut escaped = game.clone();
    act(&mut escaped, play(1, 4, 1));
    assert_eq!(escaped.fight.pinned, None);

    act(&mut game, Action::Wait);
    keep_still(&mut game);
    for _ in 0..3 {
        assert_eq!(refusal(&mut game, play(1, 4, 1)), Refusal::Pinned);
        assert_eq!(refusal(&mut game, Action::Discard(1)), Refusal::Pinned);
        act(&mut game, Action::Wait);
    }
    act(&mut game, play(1, 4, 1));
}

#[test]
fn a_curse_is_the_next_card_drawn_and_is_gone_once_discarded() {
    let mut game = duel("@..e", "seer", KNIVES);
    act(&mut game, Action::Discard(0));
    keep_still(&mut game);
    assert_eq!(refusal(&mut game, play_alone(0)), Refusal::Curse);
    act(&mut game, Action::Wait);
    assert_eq!(game.hero.wounds(), 1);
    act(&mut game, Action::Discard(0));
    assert!(!game.piles.deck().any(|card| card.is_curse()));
}

#[test]
fn a_snatched_card_is_dropped_where_its_thief_dies() {
    let mut game = duel("@..e.h", "crab", KNIVES);
    game.enemies[1].intent = Intent::Rest(99);
    game.enemies[0].intent = Intent::Snatch(Point::new(4, 1));
    act(&mut game, play(0, 4, 1));
    assert!(game.piles.lying.is_empty() && game.view().holds_a_card(&game.enemies[0]));
    game.kill(0);
    assert_eq!((game.piles.lying.len(), game.piles.deck().count()), (1, 8));
}

#[test]
fn a_forbidden_suit_can_only_be_discarded() {
    let mut game = duel("@..e", "bailiff", &with_knives("buckler"));
    assert_eq!(game.enemies[0].intent, Intent::Forbid(Suit::Strike));
    act(&mut game, Action::Wait);
    assert_eq!(refusal(&mut game, play(1, 4, 1)), Refusal::Banned);
    act(&mut game, Action::Discard(1));
    act(&mut game, play_alone(0));
}

#[test]
fn an_echo_plays_back_the_card_that_is_played_into_it() {
    let game = duel("@e", "jester", &with_knives("slash buckler"));
    assert_eq!(game.enemies[0].intent, Intent::Echo);
    for (action, lost) in [(play(0, 2, 1), 7), (play_alone(1), 0), (Action::Wait, 0)] {
        let (shown, mut game) = (game.view().preview(action).unwrap(), game.clone());
        act(&mut game, action);
        assert_eq!((shown.loss.health, game.hero.wounds()), (lost, lost));
    }
}

#[test]
fn a_rush_runs_down_its_marks_until_a_trap_stops_it() {
    let mut game = duel("@....e", "eel", &with_knives("snare"));
    assert!(matches!(game.enemies[0].intent, Intent::Rush(_)));
    act(&mut game, play(0, 4, 1));
    assert_eq!(game.enemies[0].at, Point::new(4, 1));
}
