//! Picks, merges, bonfires, the ladder and the score.

use engine::Game;
use grid::{Dir, Point};

use super::fixtures::{KNIVES, act, duel, play, refusal, target_practice};
use crate::content::Card;
use crate::rules::action::{Action, Refusal};
use crate::rules::collection::BadEdit;
use crate::rules::enemy::Intent;
use crate::rules::prompt::Prompt;
use crate::rules::state::Cards;

/// Kills the first enemy with the first card. Comet, Slash and Mine are then on offer.
fn cleared(mut game: Cards) -> Cards {
    let Point { x, y } = game.enemies[0].at;
    game.enemies[0].health = 1;
    act(&mut game, play(0, x, y));
    game
}

fn deck(game: &Cards) -> String {
    Card::write_deck(&game.view().deck())
}

fn at_a_bonfire(deck: &str) -> Cards {
    let mut game = cleared(target_practice("&@e", deck));
    act(&mut game, Action::Skip);
    game.hero.health = 10;
    act(&mut game, Action::Move(Dir::West));
    game
}

fn burn(card: &str) -> Action {
    Action::Burn(card.parse().unwrap())
}

fn merge(card: &str) -> Action {
    Action::Merge(card.parse().unwrap())
}

#[test]
fn an_offer_gives_one_card_or_none() {
    let mut game = cleared(target_practice("@e", KNIVES));
    assert_eq!(refusal(&mut game, Action::Wait), Refusal::PickFirst);
    assert_eq!(refusal(&mut game, Action::Pick(3)), Refusal::NoCard);
    let mut skipped = game.clone();
    act(&mut skipped, Action::Skip);
    act(&mut game, Action::Pick(0));
    assert_eq!([&skipped, &game].map(deck), ["knife*8", "knife*8,comet"]);
    assert_eq!(game.report().build, ["card.comet"]);
    assert_eq!(refusal(&mut game, Action::Pick(1)), Refusal::NotAsked);
}

#[test]
fn a_second_of_a_kind_may_merge_at_once_into_one_of_two() {
    let mut game = cleared(target_practice("@e", "knife slash2!"));
    act(&mut game, Action::Pick(1));
    let into = game.view().prompt.unwrap().cards().to_vec();
    assert!(into.len() == 2 && into[0] != into[1]);
    assert!(
        into.iter()
            .all(|card| card.level() == 3 && card.is_sealed())
    );

    let mut kept = game.clone();
    act(&mut kept, Action::Skip);
    act(&mut game, Action::Pick(1));
    assert_eq!(deck(&kept), "slash,slash2!,knife");
    assert_eq!(deck(&game), format!("{},knife", into[1]));
}

#[test]
fn a_bonfire_gives_two_different_services() {
    let mut game = at_a_bonfire("knife knife buckler");
    act(&mut game, burn("buckler"));
    assert_eq!(refusal(&mut game, burn("knife")), Refusal::Served);
    act(&mut game, Action::Sleep);
    assert_eq!((deck(&game).as_str(), game.hero.health), ("knife*2", 42));
    assert_eq!(refusal(&mut game, merge("knife")), Refusal::NotInCamp);
}

#[test]
fn a_bonfire_keeps_the_last_attack_and_merges_only_pairs() {
    let mut game = at_a_bonfire("knife buckler buckler+warded");
    assert_eq!(refusal(&mut game, burn("knife")), BadEdit::NoAttack.into());
    assert_eq!(refusal(&mut game, burn("comet")), BadEdit::Missing.into());
    assert_eq!(refusal(&mut game, merge("buckler")), Refusal::NoPair);
}

#[test]
fn backing_out_of_a_merge_costs_nothing_and_rolls_nothing_anew() {
    let mut game = at_a_bonfire(KNIVES);
    let offers = [(); 3].map(|()| {
        act(&mut game, merge("knife"));
        let prompt = game.view().prompt;
        act(&mut game, Action::Skip);
        prompt
    });
    assert!(offers.iter().all(|offer| *offer == offers[0]));
    assert_eq!(
        game.view().prompt,
        Some(Prompt::Bonfire { used: Vec::new() })
    );
}

#[test]
fn after_a_boss_climbing_keeps_the_score_and_giving_up_below_halves_it() {
    let mut game = cleared(duel("@e", "chandler", KNIVES));
    act(&mut game, Action::Pick(0));
    assert_eq!(refusal(&mut game, Action::Wait), Refusal::UpOrDown);
    let points = 50 + 500 + 3 * (game.ruleset.tuning.scoring.as_ref().unwrap().par - 1);

    let mut climbed = game.clone();
    act(&mut climbed, Action::Climb);
    assert_eq!(climbed.outcome().unwrap().result(), (false, points));
    assert_eq!(climbed.homecoming().cards().count(), 1);

    act(&mut game, Action::Descend);
    assert_eq!(
        (game.view().depth, game.resign().score),
        ((2, 3), (points + 500) / 2)
    );
    assert_eq!(game.homecoming().cards().count(), 0);
}

#[test]
fn summons_pay_nothing_and_flee_when_their_boss_dies() {
    let mut game = duel("@.e..", "chandler", KNIVES);
    let summon = Intent::Summon(game.ruleset.breeds.named("drip").unwrap());
    for _ in 0..5 {
        while game.enemies.len() > 1 {
            game.kill(1);
        }
        game.enemies[0].intent = summon.clone();
        act(&mut game, Action::Wait);
    }
    assert!(game.deeds.kills >= 8);
    assert_eq!((game.resign().score, game.deeds.finds.len()), (0, 0));
    assert!(cleared(game).enemies.is_empty());
}

#[test]
fn an_offer_makes_room_for_a_card_that_goes_with_the_last_pick() {
    let mut game = cleared(target_practice("@e", KNIVES));
    act(&mut game, Action::Pick(2));
    let read = |text| game.ruleset.read_card(text).unwrap();
    let shortlist = ["bash", "torch", "owl", "wall", "snare", "hook"].map(read);
    game.offer(shortlist.to_vec());
    assert_eq!(
        Card::write_deck(game.view().prompt.unwrap().cards()),
        "bash,torch,snare"
    );
}
