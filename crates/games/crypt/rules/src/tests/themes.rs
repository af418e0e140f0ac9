use engine::Seed;

use super::scene::{EAST, Scene, WAIT, room, ruleset};
use crate::rules::generate::theme_of;
use crate::{Action, Intent};

#[test]
fn the_bonefields_are_tougher_and_sleepier() {
    let scene = Scene::themed("bonefields", &room("@.c", 0));
    assert_eq!(
        (scene.enemy(0).health, scene.enemy(0).intent),
        (9, Intent::Sleep)
    );
}

#[test]
fn the_red_vigil_raises_damage_both_ways() {
    let mut scene = Scene::themed("red_vigil", &room("@b", 0));
    assert_eq!((scene.play(&[EAST]).dealt(0), scene.taken()), (6, 8));
}

#[test]
fn the_lightless_halls_shorten_sight() {
    let view = Scene::themed("lightless", &room("@..zz", 0)).view();
    assert_eq!((view.enemies.len(), view.enemies[0].blow.damage), (1, 15));
}

#[test]
fn the_rot_poisons_and_a_potion_cures() {
    let mut scene = Scene::themed("rot", &room("@b", 0)).with_health(20);
    assert_eq!(scene.play(&[WAIT]).crypt.hero.poison, 2);
    assert_eq!(scene.play(&[Action::Drink]).crypt.hero.health, 20 - 7 + 25);
}

#[test]
fn the_gilded_tombs_hold_more_gold() {
    assert_eq!(
        Scene::themed("gilded", &room("@=", 0))
            .play(&[EAST])
            .crypt
            .hero
            .gold,
        13
    );
}

#[test]
fn in_the_baying_dark_nothing_sleeps_and_eyes_are_keen() {
    assert_eq!(
        Scene::themed("baying", &room("@.....z", 0)).enemy(0).intent,
        Intent::Strike
    );
}

#[test]
fn a_theme_is_announced_and_never_comes_twice_running() {
    let arrival = &Scene::themed("rot", &room("@", 0)).log()[0];
    assert_eq!(
        arrival,
        "Floor 1: The Rot. Every hit on you poisons, but potions heal 5 more."
    );
    for seed in (0..100).map(Seed) {
        assert!(theme_of(ruleset(), seed, 1).gentle);
        assert!(
            (1..10)
                .all(|floor| theme_of(ruleset(), seed, floor)
                    != theme_of(ruleset(), seed, floor + 1))
        );
    }
}
