//! The rules, on small maps drawn as text. Those here and in `minds` are the first edition's.

mod drafts;
mod fights;
pub mod fixtures;
mod meddling;
mod minds;
mod secrets;

use engine::Game;
use grid::{Dir, Point};

use self::fixtures::{KNIVES, act, card, corridor, play, play_alone, refusal, set_up, with_knives};
use super::action::{Action, Refusal};
use super::collection::Edit;
use super::ending::Ending;
use crate::content::Card;

const EAST: Action = Action::Move(Dir::East);

#[test]
fn a_played_card_is_replaced_in_its_slot() {
    let mut game = corridor("@..w", "slash knife rime maul bolt");
    let told = act(&mut game, play(1, 4, 1));
    assert_eq!(told, ["You play Knife.", "The weaver takes 5."]);
    assert_eq!(game.piles.hand[1], Some(card("bolt")));
    assert_eq!(game.piles.discards, [card("knife")]);
}

#[test]
fn an_illegal_play_costs_nothing() {
    let mut game = corridor("@.w+w", "slash knife salve key");
    assert_eq!(refusal(&mut game, play(0, 3, 1)), Refusal::OutOfRange);
    assert_eq!(refusal(&mut game, play(1, 2, 1)), Refusal::NoEnemy);
    assert_eq!(refusal(&mut game, play(1, 5, 1)), Refusal::OutOfSight);
    assert_eq!(
        refusal(&mut game, play(1, i32::MIN, i32::MAX)),
        Refusal::OutOfSight
    );
    assert_eq!(refusal(&mut game, play_alone(1)), Refusal::NeedsTarget);
    assert_eq!(refusal(&mut game, play_alone(2)), Refusal::Useless);
    assert_eq!(refusal(&mut game, play(3, 2, 1)), Refusal::NoLock);
    assert_eq!(refusal(&mut game, Action::Discard(4)), Refusal::NoCard);
}

#[test]
fn there_is_no_basic_attack() {
    assert_eq!(
        refusal(&mut corridor("@w", KNIVES), EAST),
        Refusal::Occupied
    );
}

#[test]
fn a_lance_runs_through_a_file_and_its_armour() {
    let mut game = corridor("@iwi", &with_knives("lance"));
    let hits = game.view().preview(play(0, 2, 1)).unwrap().hits;
    assert_eq!(
        hits.iter().map(|hit| hit.damage).collect::<Vec<_>>(),
        [6, 6, 6]
    );
    act(&mut game, play(0, 2, 1));
    assert!(
        game.enemies
            .iter()
            .all(|enemy| enemy.max_health - enemy.health == 6)
    );
}

#[test]
fn a_wall_shelters_from_a_blast() {
    let map = "
        #######
        #@..w.#
        #.#####
        #...w.#
        #######";
    let mut game = set_up(map, &with_knives("comet"));
    act(&mut game, play(0, 4, 1));
    let hurt = game
        .enemies
        .iter()
        .map(|enemy| enemy.health < enemy.max_health);
    assert_eq!(hurt.collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_bolt_jumps_as_often_as_its_level_allows() {
    let view = corridor("@.wwww", &with_knives("bolt")).view();
    let chain = view.preview(play(0, 3, 1)).unwrap().tiles;
    assert_eq!(chain, [3, 4, 5].map(|x| Point::new(x, 1)));
}

#[test]
fn maul_doubles_on_what_rime_has_stunned() {
    let mut game = corridor("@.B", &with_knives("rime maul rime"));
    assert_eq!(act(&mut game, play(0, 3, 1))[2], "The Dealer is stunned.");
    assert_eq!(
        act(&mut game, play(1, 3, 1))[1],
        "Combo! The Dealer takes 12."
    );
    assert_eq!(
        act(&mut game, play(2, 3, 1)),
        ["You play Rime.", "The Dealer takes 3."]
    );
}

#[test]
fn fire_burns_three_times_and_bellows_triple_on_it() {
    let mut game = corridor("@...B", &with_knives("brand bellows"));
    let mut told = act(&mut game, play(0, 5, 1));
    let at = game.enemies[0].at;
    told.extend(act(&mut game, play(1, at.x, at.y)));
    for _ in 0..2 {
        told.extend(act(&mut game, Action::Wait));
    }
    assert!(told.contains(&"Combo! The Dealer takes 9.".to_owned()));
    assert_eq!(
        told.iter()
            .filter(|line| *line == "The Dealer burns for 2.")
            .count(),
        3
    );
}

#[test]
fn shields_add_up_and_healing_is_capped() {
    let mut game = corridor("@..", &with_knives("buckler4 buckler salve"));
    game.hero.health -= 2;
    for slot in 0..3 {
        act(&mut game, play_alone(slot));
    }
    assert_eq!((game.hero.shield, game.hero.wounds()), (15, 0));
}

#[test]
fn a_scythe_that_kills_stays_in_the_hand() {
    let mut game = corridor("@.d", &with_knives("scythe"));
    act(&mut game, play(0, 3, 1));
    assert_eq!(
        (game.piles.hand[0], game.enemies.len()),
        (Some(card("scythe")), 0)
    );
}

#[test]
fn reshuffling_costs_more_each_time_but_never_kills() {
    let mut game = corridor("@.", "knife");
    let healths = [(); 6].map(|()| {
        act(&mut game, Action::Discard(0));
        game.hero.health
    });
    assert_eq!(healths, [27, 21, 12, 1, 1, 1]);
    assert_eq!(game.piles.hand[0], Some(card("knife")));
}

#[test]
fn rally_returns_all_discards_but_itself() {
    let mut game = corridor("@.", "rally knife knife knife slash");
    act(&mut game, Action::Discard(1));
    act(&mut game, play_alone(0));
    assert_eq!(
        (game.piles.discards.clone(), game.hero.wounds()),
        (vec![card("rally")], 0)
    );
}

#[test]
fn a_bonfire_heals_once_and_lets_the_deck_change() {
    let mut game = corridor("@&", KNIVES);
    act(&mut game, Action::Discard(0));
    game.hero.health = 3;
    assert_eq!(
        refusal(&mut game, Action::Edit(Edit::MergeAll)),
        Refusal::NotInCamp
    );
    act(&mut game, EAST);
    assert_eq!(refusal(&mut game, Action::Wait), Refusal::InCamp);
    assert_eq!(
        act(&mut game, Action::Edit(Edit::MergeAll)),
        ["You make Knife II, Knife II."]
    );
    act(&mut game, Action::BreakCamp);
    assert_eq!(
        Card::write_deck(game.piles.collection().deck()),
        "knife*2,knife2*2"
    );
    assert_eq!((game.hero.wounds(), game.piles.discards.len()), (0, 0));
    assert_eq!(refusal(&mut game, EAST), Refusal::Blocked);
}

#[test]
fn nobody_rests_while_hunted() {
    let mut game = corridor("h....@&", KNIVES);
    act(&mut game, Action::Wait);
    assert_eq!(refusal(&mut game, EAST), Refusal::Hunted);
}

#[test]
fn a_find_is_the_next_card_drawn() {
    let mut game = corridor("@$", KNIVES);
    assert_eq!(
        act(&mut game, EAST),
        ["You open the chest.", "Comet joins your deck."]
    );
    act(&mut game, Action::Discard(2));
    assert_eq!(game.piles.hand[2], Some(card("comet")));
}

#[test]
fn a_key_works_from_the_deck_and_a_sealed_one_comes_home() {
    let mut game = corridor("@==", &format!("{KNIVES} key!"));
    assert_eq!(act(&mut game, EAST), ["Your Iron Key opens the lock."]);
    act(&mut game, EAST);
    assert_eq!(refusal(&mut game, EAST), Refusal::Locked);
    assert!(game.homecoming().cards().any(|held| held == card("key!")));
}

#[test]
fn a_ladder_or_a_rope_brings_the_loot_home() {
    for (way_out, ending, home) in [
        (EAST, Ending::Climbed, 3),
        (play_alone(0), Ending::Roped, 2),
    ] {
        let mut game = corridor("$@<", "rope knife");
        act(&mut game, Action::Move(Dir::West));
        assert_eq!(game.homecoming().cards().count(), 0);
        act(&mut game, way_out);
        assert_eq!(
            (game.ending, game.homecoming().cards().count()),
            (Some(ending), home)
        );
    }
}

#[test]
fn killing_the_boss_wins() {
    let mut game = corridor("@B", KNIVES);
    game.enemies[0].health = 1;
    act(&mut game, play(0, 2, 1));
    assert!(game.outcome().unwrap().won);
}

#[test]
fn the_build_is_the_kinds_gained_and_still_held() {
    let mut game = corridor("@$", KNIVES);
    assert_eq!(game.report().build, [""; 0]);
    act(&mut game, EAST);
    for found in ["knife2", "comet3!", "key"] {
        game.find(card(found), game.hero.at);
    }
    assert_eq!(game.report().build, ["card.comet", "card.key"]);
    game.piles.pull(card("key"));
    assert_eq!(game.report().build, ["card.comet"]);
}

#[test]
fn a_key_that_was_used_is_not_carried_out() {
    let mut game = corridor("@=", KNIVES);
    for found in ["key", "key", "bolt"] {
        game.find(card(found), game.hero.at);
    }
    act(&mut game, EAST);
    assert_eq!(game.view().haul, [card("bolt"), card("key")]);
}

#[test]
fn the_danger_shown_counts_the_shield_and_armour_of_either_sign() {
    for (shield, armour, badge, outlook) in [
        (0, 0, 3, "Wait here and you take 3."),
        (2, 0, 3, "Wait here and you take 1."),
        (9, 0, 3, "Wait here and your shield takes 3."),
        (0, -2, 5, "Wait here and you take 5."),
        (0, 7, 1, "Wait here and you take 1."),
    ] {
        let mut game = corridor("@h", KNIVES);
        act(&mut game, Action::Wait);
        (game.hero.shield, game.hero.armour) = (shield, armour);
        let view = game.view();
        assert_eq!(
            (view.blow_of(&view.enemies[0]), view.outlook().as_str()),
            (badge, outlook)
        );
        act(&mut game, Action::Wait);
        assert_eq!(game.hero.wounds(), view.loss_at(view.hero.at).health);
    }
}

#[test]
fn a_blow_is_not_counted_if_an_ironclad_kills_its_dealer_first() {
    let map = "
        #####
        #@i.#
        #.h.#
        #####";
    let mut game = set_up(map, KNIVES);
    act(&mut game, Action::Wait);
    let view = game.view();
    let blows: Vec<i32> = view
        .enemies
        .iter()
        .map(|enemy| view.blow_of(enemy))
        .collect();
    assert_eq!((blows, view.loss_at(view.hero.at).health), (vec![7, 3], 7));
    act(&mut game, Action::Wait);
    assert_eq!(game.hero.wounds(), 7);
}
