//! The question that each kind of enemy asks.

use super::arena::{SEXTON, at, skill};
use super::scene::{EAST, SOUTH, WAIT};
use crate::Intent;

#[test]
fn a_bearer_shelters_its_friends_from_blows_but_not_from_the_ground() {
    assert_eq!(
        SEXTON.against(&["bearer"]).of("@da").play(&[EAST]).dealt(0),
        0
    );
    assert!(
        SEXTON
            .against(&["bearer"])
            .of("@d..a")
            .play(&[EAST])
            .dealt(0)
            > 0
    );
    assert!(
        SEXTON
            .against(&["bearer"])
            .of("@Id.a")
            .play(&[EAST])
            .dealt(0)
            > 0
    );
}

#[test]
fn an_angler_pulls_the_hero_in() {
    assert_eq!(
        SEXTON
            .against(&["angler"])
            .of("@...a")
            .play(&[WAIT])
            .crypt
            .hero
            .at,
        at(3, 0)
    );
}

#[test]
fn an_ooze_splits_unless_it_falls() {
    let mut scene = SEXTON.against(&["ooze"]).of("@a. ...");
    assert_eq!(scene.play(&[EAST, EAST]).living(), ["oozeling", "oozeling"]);
    assert!(
        SEXTON
            .against(&["ooze"])
            .of("@aO ...")
            .play(&[skill(0, 1, 0)])
            .living()
            .is_empty()
    );
}

#[test]
fn a_bloater_bursts_on_everyone_round_it() {
    let mut scene = SEXTON.against(&["bloater"]).of("@ad");
    scene.play(&[EAST]);
    assert!(scene.taken() > 0 && scene.taken() == scene.dealt(0));
}

#[test]
fn a_necromancer_raises_the_dead_who_fall_with_him() {
    let mut scene = SEXTON.against(&["rat", "necromancer"]).of("@a......b");
    assert_eq!(scene.play(&[EAST]).enemy(0).intent, Intent::Raise);
    assert_eq!(scene.play(&[WAIT]).living(), ["necromancer", "rat"]);
    scene.crypt.floor.enemies[0].health = 0;
    assert!(scene.play(&[WAIT]).living().is_empty());
}

#[test]
fn a_bat_flies_over_a_pit_and_a_golem_cannot_be_pushed() {
    let mut bat = SEXTON.against(&["bat"]).of("@O.a");
    assert_eq!(bat.play(&[WAIT]).enemy(0).at, at(1, 0));
    assert!(bat.play(&[EAST]).living().is_empty());
    let mut golem = SEXTON.against(&["golem"]).of("@aO");
    assert_eq!(golem.play(&[skill(0, 1, 0)]).enemy(0).at, at(1, 0));
}

#[test]
fn a_thornback_pricks_a_blow_but_not_a_skill() {
    let pricks = |action| {
        let mut scene = SEXTON.against(&["thornback"]).of("@a...");
        scene
            .play(&[action])
            .log()
            .iter()
            .any(|line| line.starts_with("You take"))
    };
    assert!(pricks(EAST) && !pricks(skill(0, 1, 0)));
}

#[test]
fn a_drummer_makes_the_others_hit_harder_and_a_zealot_heals_them() {
    let bite = |kinds| SEXTON.against(kinds).of("@d......a").play(&[WAIT]).taken();
    assert!(bite(&["drummer"]) > bite(&["zealot"]));
    let mut scene = SEXTON.against(&["zealot"]).of("@d......a");
    assert_eq!(scene.play(&[EAST, WAIT]).dealt(0), 0);
}

#[test]
fn a_salamander_trails_fire_and_a_watcher_never_moves() {
    assert_eq!(
        SEXTON
            .against(&["salamander"])
            .of("@.....a")
            .play(&[WAIT])
            .ground(6, 0),
        "fire"
    );
    let mut watcher = SEXTON.against(&["watcher"]).of("@...a .....");
    assert_eq!(
        watcher.play(&[SOUTH, WAIT, WAIT, WAIT, WAIT]).enemy(0).at,
        at(4, 0)
    );
}

#[test]
fn a_boss_cracks_a_little_more_with_each_blow_and_skill() {
    let mut scene = SEXTON.against(&["abbot"]).of("@a");
    let first = scene.view().enemies[0].blow.damage;
    assert_eq!(scene.play(&[EAST, EAST]).dealt(0), first + first + 1);
}
