//! Rooms: waking, sealing, regrouping, prizes, the stairs and the score.

use engine::Game;

use super::arena::{Arena, FUSE, SEXTON, TUMBLER, at, ruleset, skill};
use super::scene::{EAST, Scene, WAIT, WEST};
use crate::{Action, Event, Good, Intent, Key, Refusal};

#[test]
fn a_band_never_follows_into_the_doorway_and_heals_when_it_is_left() {
    let mut scene = SEXTON.of("@...d");
    scene.play(&[WAIT, WAIT, WAIT, EAST]);
    assert!(scene.dealt(0) > 0);
    let taken = scene.play(&[WEST]).taken();
    assert!(scene.events.contains(&Event::BandRegrouped));
    scene.play(&[WAIT; 9]);
    assert_eq!(
        (scene.enemy(0).at, scene.dealt(0), scene.taken()),
        (at(4, 0), 0, taken)
    );
    assert_eq!(scene.attempt(skill(1, 1, 0)), Err(Refusal::NoFight));
    assert!(scene.play(&[EAST]).view().arena.is_some());
}

#[test]
fn a_sealed_room_opens_when_it_is_clear_and_gives_up_what_lay_in_it() {
    let mut scene = Arena {
        seals: true,
        ..SEXTON
    }
    .of("@dO.r");
    assert_eq!(scene.attempt(WEST), Err(Refusal::Guarded));
    scene.play(&[skill(0, 1, 0)]);
    assert_eq!(scene.crypt.hero.keys, [Key::Red]);
    assert_eq!(scene.attempt(WEST), Ok(()));
}

#[test]
fn a_prize_lasts_for_just_the_turns_that_are_shown() {
    let mut scene = SEXTON.of("@..$...d");
    assert_eq!(scene.view().prize.map(|prize| prize.turns), Some(FUSE));
    assert!(scene.play(&[EAST; FUSE as usize]).view().offer.is_some());

    let mut late = SEXTON.of("@..$....d");
    late.play(&[WAIT, EAST, EAST]);
    assert!(late.events.contains(&Event::PrizeLost { at: at(3, 0) }));
    assert!(late.play(&[EAST]).view().offer.is_none());
}

#[test]
fn the_stairs_wait_for_the_fight_and_then_offer_two_themes() {
    assert_eq!(
        SEXTON.of("@> .. .. d.").attempt(EAST),
        Err(Refusal::Guarded)
    );
    let mut scene = SEXTON.of("@>");
    let cards = scene.play(&[EAST]).view().offer.unwrap().cards;
    let [Good::Theme(first), Good::Theme(second), Good::Leave] =
        [0, 1, 2].map(|card| cards[card].good)
    else {
        panic!("{cards:?}");
    };
    let view = scene.play(&[Action::Choose(1)]).view();
    assert!(first != second && (view.floor, view.theme) == (2, second));
}

fn score(scene: &Scene) -> u32 {
    scene.crypt.resign().score
}

#[test]
fn the_summoned_pay_no_score_gold_or_health() {
    let mut scene = SEXTON
        .against(&["rat_queen"])
        .of("O.@....a")
        .holding("ground_rent")
        .with_health(30);
    scene.play(&[WAIT]);
    assert_eq!(scene.living(), ["rat_queen", "rat"]);
    let rat = &mut scene.crypt.floor.enemies[1];
    (rat.health, rat.felled) = (0, true);
    let before = score(&scene);
    scene.play(&[WEST]);
    assert!(
        scene
            .events
            .iter()
            .any(|event| matches!(event, Event::EnemyDied { .. }))
    );
    assert!(
        !scene
            .events
            .iter()
            .any(|event| matches!(event, Event::Healed { .. }))
    );
    assert_eq!(score(&scene), before);
}

#[test]
fn a_wraith_comes_for_one_who_lingers_and_pays_nothing() {
    let mut scene = SEXTON.of("@...");
    let stirring = &ruleset().tuning.stirring;
    scene.crypt.floor.turns = stirring.turns_per_room * i32::from(scene.crypt.course.rooms) - 1;
    assert_eq!(scene.play(&[WAIT, WAIT]).living(), ["wraith"]);
    scene.crypt.floor.enemies[0].health = 1;
    assert_eq!(score(scene.play(&[EAST])), 0);
    assert!(scene.living().is_empty());
}

#[test]
fn a_hero_who_dies_with_the_warden_has_lost() {
    let mut scene = SEXTON.against(&["warden"]).of("@0 .a").with_health(1);
    scene.crypt.floor.enemies[0].health = 1;
    let outcome = scene.play(&[EAST]).crypt.outcome().unwrap();
    assert!(scene.living().is_empty());
    assert_eq!(
        (outcome.won, outcome.cause.as_str()),
        (false, "killed by the powder keg")
    );
}

#[test]
fn each_of_the_wardens_phases_brings_its_own_ground() {
    let mut scene = SEXTON
        .against(&["warden"])
        .of("@...... ....... ....... ...a... ....... ....... .......");
    for (percent, ground) in [(100, "column"), (66, "plate"), (33, "keg")] {
        let warden = &mut scene.crypt.floor.enemies[0];
        warden.health = warden.max_health * percent / 100;
        scene.crypt.plan_enemies();
        assert!(
            scene
                .view()
                .ground
                .iter()
                .any(|(_, terrain)| terrain.id == ground),
            "{ground}"
        );
    }
}

#[test]
fn a_second_attacker_aims_where_the_hero_would_dodge_and_waiting_is_no_dodge() {
    let mut scene = TUMBLER.against(&["archer", "wisp"]).of("@...a ...b.");
    assert_eq!(scene.enemy(1).marks, [at(0, 0)]);
    scene.crypt.floor.number = 2;
    for enemy in &mut scene.crypt.floor.enemies {
        enemy.intent = Intent::Advance;
    }
    scene.crypt.plan_enemies();
    assert_eq!(scene.enemy(1).marks, [at(0, 1)]);
    scene.crypt.hero.skills[0].charges = 0;
    assert_eq!(scene.play(&[WAIT]).charges(0), 0);
}

#[test]
fn the_last_of_a_band_stands_its_ground() {
    let intent = |rows| SEXTON.against(&["archer"]).of(rows).enemy(0).intent;
    assert_eq!(intent("@a...d"), Intent::Retreat);
    assert!(matches!(intent("@a...."), Intent::WindUp(_)));
}

#[test]
fn exploring_from_a_doorway_goes_in_even_if_the_band_stands_in_the_way() {
    let mut scene = SEXTON.of("@.d.r ..... .....");
    let view = scene.play(&[WEST]).view();
    let step = view.explore().unwrap();
    assert_eq!((step.goal, step.steps), (at(4, 0), 5));
}
