//! What each kind of enemy does.

use engine::Game;
use grid::{Dir, Point};

use super::fixtures::{KNIVES, act, card, corridor, play, set_up, with_knives};
use crate::rules::action::Action;
use crate::rules::enemy::Intent;
use crate::rules::state::Cards;

/// What the first enemy announces on each of the hero's waits.
fn intents<const TURNS: usize>(game: &mut Cards) -> [Intent; TURNS] {
    [(); TURNS].map(|()| {
        act(game, Action::Wait);
        game.enemies[0].intent.clone()
    })
}

#[test]
fn a_tallow_rests_between_moves_and_splits() {
    let mut game = corridor("@.t.", &with_knives("slash4"));
    assert_eq!(
        intents(&mut game),
        [Intent::Advance, Intent::Rest(1), Intent::Strike]
    );
    act(&mut game, play(0, 2, 1));
    assert!(
        game.enemies
            .iter()
            .map(|enemy| enemy.breed.id.as_str())
            .eq(["drip", "drip"])
    );
}

#[test]
fn a_hound_bites_from_two_steps() {
    let mut game = corridor("@...h", KNIVES);
    assert_eq!(intents(&mut game), [Intent::Advance, Intent::Strike]);
    let announced = game.view().loss_at(game.hero.at).health;
    assert_eq!(
        act(&mut game, Action::Wait),
        [format!("The cellar hound hits you for {announced}.")]
    );
}

#[test]
fn an_arrow_can_be_dodged_and_hits_whatever_is_in_the_way() {
    let map = "
        ########
        #i.@..a#
        ###.####
        ########";
    let mut game = set_up(map, KNIVES);
    act(&mut game, Action::Wait);
    let told = act(&mut game, Action::Move(Dir::South));
    assert_eq!(
        (told, game.hero.wounds()),
        (vec!["The ironclad takes 4.".to_owned()], 0)
    );
}

#[test]
fn a_web_takes_the_best_card_unless_a_wall_is_between() {
    let map = "
        #######
        #@...w#
        #.#####
        #######";
    let mut game = set_up(map, &with_knives("comet"));
    assert_eq!(intents(&mut game), [Intent::Web]);
    assert!(act(&mut game.clone(), Action::Move(Dir::South)).is_empty());
    assert_eq!(act(&mut game, Action::Wait)[0], "A web drags Comet away.");
}

#[test]
fn a_gloam_shrugs_off_cards_from_afar_and_blinks_behind() {
    let mut game = corridor(".@...g", KNIVES);
    assert_eq!(act(&mut game, play(0, 6, 1))[1], "The gloam takes 1.");
    act(&mut game, Action::Wait);
    assert_eq!(game.enemies[0].at, Point::new(1, 1));
}

#[test]
fn a_puffcap_dies_of_its_burst() {
    let mut game = corridor(".@p", KNIVES);
    act(&mut game, Action::Wait);
    assert_eq!(
        act(&mut game, Action::Move(Dir::West)),
        ["The puffcap dies."]
    );
}

#[test]
fn an_ironclad_rests_after_its_swing() {
    let [swing, rest] = intents(&mut corridor("@i", KNIVES));
    assert_eq!((swing.marks().len(), rest), (2, Intent::Rest(2)));
}

#[test]
fn a_chanter_mends_its_allies() {
    let mut game = corridor("@..ic", KNIVES);
    act(&mut game, play(0, 4, 1));
    assert!(act(&mut game, Action::Wait).contains(&"The ironclad is mended by 3.".to_owned()));
}

#[test]
fn a_filcher_gives_back_what_it_stole_only_if_caught() {
    let mut game = corridor("@f........", &with_knives("knife4"));
    game.piles.spare = vec![card("comet!"), card("bolt")];
    assert_eq!(intents(&mut game), [Intent::Strike, Intent::Flee(7)]);
    let mut caught = game.clone();
    act(&mut caught, play(0, 2, 1));
    assert_eq!(caught.piles.spare, [card("comet!"), card("bolt")]);
    for _ in 0..7 {
        act(&mut game, Action::Wait);
    }
    assert_eq!(
        (game.enemies.len(), game.piles.spare),
        (0, vec![card("comet!")])
    );
}
