//! Fights in a barred room: cards that land, chains, traps, helpers and powers.

use engine::Game;
use grid::{Dir, Point};

use super::fixtures::{
    KNIVES, act, duel, play, play_alone, refusal, room, target_practice, with_knives,
};
use crate::content::Card;
use crate::rules::action::{Action, Refusal};
use crate::rules::enemy::Intent;
use crate::rules::state::Cards;

const EAST: Action = Action::Move(Dir::East);

fn hand(game: &Cards) -> Vec<String> {
    game.piles.held().map(|card| card.to_string()).collect()
}

/// What the first enemy loses by an action.
fn dealt(game: &mut Cards, action: Action) -> i32 {
    let before = game.enemies[0].health;
    act(game, action);
    before - game.enemies[0].health
}

fn says(told: &[String], sentence: &str) -> bool {
    told.iter().any(|line| line == sentence)
}

#[test]
fn a_thrown_card_lands_and_a_step_takes_it_back_as_a_fifth_in_no_turn() {
    let mut game = target_practice("@e.", &format!("knife {}", ["slash"; 6].join(" ")));
    act(&mut game, play(0, 2, 1));
    assert_eq!(
        (game.piles.lying[0].at, game.piles.discards.len()),
        (Point::new(2, 1), 0)
    );
    game.enemies[0].at = Point::new(3, 1);
    let (turn, to_draw) = (game.deeds.turns, game.piles.draw.len());
    act(&mut game, EAST);
    assert_eq!(hand(&game), ["slash", "slash", "slash", "slash", "knife"]);
    assert_eq!(game.deeds.turns, turn);

    act(&mut game, play(1, 3, 1));
    assert_eq!(hand(&game), ["slash", "knife", "slash", "slash"]);
    assert_eq!(game.piles.draw.len(), to_draw);
}

#[test]
fn a_leap_picks_up_all_round_it_and_a_full_hand_sends_the_rest_to_the_deck() {
    let mut game = target_practice("@..e", "knife knife knife tumble slash slash slash slash");
    for slot in 0..3 {
        act(&mut game, play(slot, 4, 1));
    }
    act(&mut game, play(3, 3, 1));
    assert_eq!(hand(&game), ["slash", "slash", "slash", "knife", "knife"]);
    assert_eq!(Card::write_deck(&game.piles.draw), "slash,knife");
}

#[test]
fn a_chain_pays_once_then_twice_and_then_ends() {
    let mut game = target_practice("@e", &["slash"; 9].join(" "));
    let blows = [(); 5].map(|()| dealt(&mut game, play(0, 2, 1)));
    assert_eq!(blows, [7, 11, 15, 7, 11]);
}

#[test]
fn another_suit_breaks_a_chain_but_a_wait_a_discard_or_a_wild_card_does_not() {
    let links_after = |action| {
        let mut game = target_practice("@e", "slash buckler motley slash slash slash slash");
        act(&mut game, play(0, 2, 1));
        act(&mut game, action);
        game.view().link(3)
    };
    let between = [
        play_alone(1),
        Action::Wait,
        Action::Discard(1),
        play(2, 2, 1),
    ];
    assert_eq!(between.map(links_after), [1, 2, 2, 3]);
}

#[test]
fn encore_makes_a_chain_of_five() {
    let mut game = target_practice("@e", &format!("encore {}", ["slash"; 9].join(" ")));
    act(&mut game, play_alone(0));
    let links = [(); 5].map(|()| {
        let link = game.view().link(0);
        act(&mut game, play(0, 2, 1));
        link
    });
    assert_eq!(links, [2, 3, 4, 5, 1]);
    assert!(game.report().achievements.contains(&"long_chain"));
}

#[test]
fn only_three_actions_in_a_row_take_no_turn() {
    let mut game = target_practice("@e", &["dart"; 9].join(" "));
    let began = game.deeds.turns;
    let turns = [(); 5].map(|()| {
        act(&mut game, play(0, 2, 1));
        game.deeds.turns - began
    });
    assert_eq!(turns, [0, 0, 0, 1, 1]);
}

#[test]
fn a_snare_stops_whatever_treads_on_it_and_is_discarded() {
    let mut game = duel("@...e", "hound", &with_knives("snare"));
    game.enemies[0].health = 99;
    let preview = game.view().preview(play(0, 4, 1)).unwrap();
    assert_eq!(dealt(&mut game, play(0, 4, 1)), preview.later[0].damage);
    let hound = &game.enemies[0];
    assert_eq!((hound.at.x, &hound.intent), (4, &Intent::Stunned(1)));
    assert_eq!(Card::write_deck(&game.piles.discards), "snare");
}

#[test]
fn a_push_or_a_pull_springs_traps_slams_and_drops_into_pits() {
    let mut game = target_practice("@...e", &with_knives("snare hook"));
    act(&mut game, play(0, 3, 1));
    assert!(says(&act(&mut game, play(1, 5, 1)), "Snare acts."));

    let mut game = target_practice("@e.", &with_knives("gust"));
    assert!(says(
        &act(&mut game, play(0, 2, 1)),
        "The cellar hound is slammed for 3."
    ));

    let mut game = target_practice("@e.^", &with_knives("gust"));
    assert!(says(
        &act(&mut game, play(0, 2, 1)),
        "The cellar hound falls into the pit."
    ));
    assert!(game.enemies.is_empty());
}

#[test]
fn a_helper_fights_draws_the_blows_and_makes_way() {
    let mut game = duel("@.e", "hound", &with_knives("terrier"));
    game.enemies[0].health = 99;
    assert!(dealt(&mut game, play(0, 2, 1)) > 0);
    assert_eq!(game.enemies[0].intent, Intent::Swat);

    let mut swapped = game.clone();
    act(&mut swapped, EAST);
    assert_eq!((swapped.hero.at.x, swapped.piles.lying[0].at.x), (2, 1));

    while !game.piles.lying.is_empty() {
        act(&mut game, Action::Wait);
    }
    assert_eq!(game.hero.wounds(), 0);
    assert_eq!(Card::write_deck(&game.piles.discards), "terrier");
}

#[test]
fn a_discard_fires_the_card_and_then_the_powers() {
    let mut game = target_practice("@e", &with_knives("cinder spite"));
    act(&mut game, play_alone(1));
    let told = act(&mut game, Action::Discard(0));
    let acts = told.iter().filter(|line| line.ends_with("acts."));
    assert!(acts.eq(["Cinder acts.", "Spite acts."]));
}

#[test]
fn a_fourth_power_displaces_the_oldest() {
    let mut game = target_practice("@e", &with_knives("spite juggle gong tempo"));
    for slot in 0..4 {
        act(&mut game, play_alone(slot));
    }
    assert_eq!(Card::write_deck(&game.piles.powers), "juggle,gong,tempo");
    assert_eq!(Card::write_deck(&game.piles.discards), "spite");
}

#[test]
fn a_third_of_the_shield_fades_each_turn_but_under_mail() {
    for (first, kept) in [("spite", 6), ("mail", 16)] {
        let mut game = target_practice("@e", &with_knives(first));
        act(&mut game, play_alone(0));
        game.hero.shield = 16;
        act(&mut game, Action::Wait);
        act(&mut game, Action::Wait);
        assert_eq!(game.hero.shield, kept, "{first}");
    }
}

#[test]
fn a_reshuffle_waits_for_a_short_hand_and_costs_more_each_time() {
    let mut game = target_practice("@e", "slash slash slash slash");
    let wounds = [(); 4].map(|()| {
        let slot = game.piles.hand.iter().position(Option::is_some).unwrap();
        act(&mut game, Action::Discard(slot as u8));
        game.hero.wounds()
    });
    assert_eq!(wounds, [0, 2, 2, 6]);
}

#[test]
fn a_hero_whose_attacks_all_lie_under_an_enemy_gets_them_back() {
    let mut game = target_practice("@e", "knife");
    act(&mut game, play(0, 2, 1));
    assert_eq!(hand(&game), ["knife"]);
}

#[test]
fn a_cleared_room_gives_every_card_back_for_nothing_and_opens_its_doors() {
    let map = "
        #####
        +@.e#
        #####";
    let mut game = room(map, "knife buckler spite slash knife knife");
    // The map ends at the door.
    game.hero.sight = 1;
    assert_eq!(refusal(&mut game, Action::Move(Dir::West)), Refusal::Barred);
    game.enemies[0].intent = Intent::Rest(99);
    act(&mut game, play_alone(2));
    act(&mut game, play_alone(1));
    game.enemies[0].health = 1;
    act(&mut game, play(0, 3, 1));
    act(&mut game, Action::Skip);

    let view = game.view();
    assert_eq!(
        (view.hero.wounds(), view.hero.shield, view.chain),
        (0, 0, None)
    );
    assert_eq!(
        (hand(&game).len(), view.draw.len(), view.powers.len()),
        (4, 1, 1)
    );
    assert!(view.tile(Point::new(0, 1)).is_open());
}

#[test]
fn between_fights_no_card_can_be_milked_and_a_reshuffle_is_free() {
    let mut game = target_practice("@e", &with_knives("buckler salve"));
    game.enemies[0].health = 1;
    act(&mut game, play(2, 2, 1));
    act(&mut game, Action::Skip);
    game.hero.health = 10;
    let [buckler, salve] = ["buckler", "salve"].map(|id| game.ruleset.read_card(id).unwrap());
    game.piles.hand[..2].copy_from_slice(&[Some(buckler), Some(salve)]);
    assert_eq!(refusal(&mut game, play_alone(0)), Refusal::NoFight);
    act(&mut game, play_alone(1));
    let healed = game.hero.health;
    for _ in 0..30 {
        let slot = game.piles.hand.iter().position(Option::is_some).unwrap();
        act(&mut game, Action::Discard(slot as u8));
    }
    assert!(healed > 10);
    assert_eq!(
        (game.hero.health, game.piles.resting),
        (healed, vec![salve])
    );
}

#[test]
fn an_upgrade_changes_how_a_card_works() {
    let mut game = target_practice("@.e", &with_knives("slash+long slash+fiery snare+fiery"));
    assert_eq!(refusal(&mut game, play(1, 3, 1)), Refusal::OutOfRange);
    assert_eq!(dealt(&mut game, play(0, 3, 1)), 7);
    act(&mut game, play(2, 2, 1));
    game.move_enemy(0, Point::new(2, 1));
    assert!(game.enemies[0].burn_turns > 0);
}

#[test]
fn a_blow_that_kills_the_hero_is_not_answered() {
    let mut game = duel("@e", "hound", KNIVES);
    (game.hero.health, game.hero.shield, game.hero.thorns) = (1, 1, 99);
    act(&mut game, Action::Wait);
    assert_eq!(
        (game.outcome().unwrap().won, game.enemies.len()),
        (false, 1)
    );
}

#[test]
fn a_boss_gives_two_tiles_to_a_push() {
    let mut game = duel("@e.....", "dealer", &with_knives("gust"));
    game.enemies[0].intent = Intent::Rest(99);
    act(&mut game, play(0, 2, 1));
    assert_eq!(game.enemies[0].at.x, 4);
}
