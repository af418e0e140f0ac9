//! The ground, and pushing.

use super::arena::{LAMPLIGHTER, SEXTON, TUMBLER, at, damage_of, ruleset, skill};
use super::scene::{EAST, SOUTH, Scene, WAIT};
use crate::{Intent, Refusal};

const SHOVE: i32 = 6;
const SPARK: i32 = 3;

fn slam() -> i32 {
    ruleset().tuning.slam_damage
}

#[test]
fn a_pit_takes_an_enemy_but_only_stuns_a_boss_and_hurts_the_hero() {
    assert_eq!(SEXTON.of("@d.O").play(&[skill(0, 1, 0)]).living(), [""; 0]);

    let mut boss = SEXTON.against(&["bellringer"]).of("@aO");
    boss.play(&[skill(0, 1, 0)]);
    assert_eq!(
        (boss.enemy(0).at, boss.enemy(0).intent),
        (at(1, 0), Intent::Recover)
    );

    let mut hero = SEXTON.against(&["ram"]).of("O@.a");
    let butt = hero.enemy(0).damage;
    hero.play(&[WAIT]);
    assert_eq!(
        (hero.crypt.hero.at, hero.taken()),
        (at(1, 0), butt + damage_of("pit"))
    );
    assert_eq!(SEXTON.of("@Od").attempt(EAST), Err(Refusal::Pit));
}

#[test]
fn spikes_hurt_whoever_enters_and_enemies_walk_round_them() {
    let spikes = damage_of("spikes");
    assert_eq!(SEXTON.of("@^...d").play(&[EAST]).taken(), spikes);
    assert_eq!(
        SEXTON.of("@d^... ......").play(&[skill(0, 1, 0)]).dealt(0),
        SHOVE + spikes
    );
    assert_eq!(SEXTON.of("@.^d ....").play(&[WAIT, WAIT]).dealt(0), 0);
    assert_eq!(
        SEXTON
            .against(&["ooze"])
            .of("@.^a ....")
            .play(&[WAIT])
            .dealt(0),
        spikes
    );
}

#[test]
fn a_slam_hurts_both_sides() {
    let mut scene = SEXTON.of("@dd");
    scene.play(&[skill(0, 1, 0)]);
    assert_eq!([scene.dealt(0), scene.dealt(1)], [SHOVE + slam(), slam()]);
}

#[test]
fn a_push_slides_on_over_ice_and_oil_and_stops_in_a_web() {
    assert!(
        SEXTON
            .of("@d.--%O")
            .play(&[skill(0, 1, 0)])
            .living()
            .is_empty()
    );
    let mut webbed = SEXTON.of("@d;O");
    webbed.play(&[skill(0, 1, 0)]);
    assert_eq!((webbed.enemy(0).at, webbed.ground(2, 0)), (at(2, 0), ""));
}

#[test]
fn a_web_takes_one_step_of_the_heros() {
    let mut scene = SEXTON.of("@;.....d");
    assert_eq!(scene.play(&[EAST, EAST]).crypt.hero.at, at(1, 0));
    assert_eq!(scene.play(&[EAST]).crypt.hero.at, at(2, 0));
}

#[test]
fn a_keg_rolls_until_it_hits_something_and_sets_off_the_next() {
    let mut scene = SEXTON.of("@0..d. ....0d");
    scene.play(&[EAST]);
    let keg = damage_of("keg");
    assert_eq!(
        [scene.dealt(0), scene.dealt(1), scene.taken()],
        [2 * keg, keg, 0]
    );
    assert_eq!(SEXTON.of("@0 .. .. d.").play(&[EAST]).taken(), keg);
    assert_eq!(SEXTON.of("@0.Od").play(&[EAST]).dealt(0), 0);
}

#[test]
fn a_column_falls_away_from_its_pusher_and_a_cresset_spills_fire() {
    assert_eq!(
        SEXTON.of("@I..d").play(&[EAST]).dealt(0),
        damage_of("column")
    );
    let mut scene = SEXTON.of("@Y..d");
    assert_eq!(
        [scene.play(&[EAST]).ground(2, 0), scene.ground(1, 0)],
        ["fire", ""]
    );
}

#[test]
fn a_plate_shoots_its_row_and_column_once() {
    let mut scene = SEXTON.of("@:..d ..... .d...");
    scene.play(&[EAST]);
    let darts = damage_of("plate");
    assert_eq!(
        [scene.dealt(0), scene.dealt(1), scene.taken()],
        [darts, darts, 0]
    );
    assert_eq!(scene.ground(1, 0), "");
}

#[test]
fn fire_spreads_a_tile_a_turn_melts_ice_and_dies() {
    let mut scene = LAMPLIGHTER.against(&["watcher"]).of("@.%%%-. ......a");
    let row = |scene: &Scene| [2, 3, 4, 5].map(|x| scene.ground(x, 0));
    assert_eq!(
        row(scene.play(&[skill(0, 2, 0)])),
        ["fire", "fire", "oil", "ice"]
    );
    assert_eq!(row(scene.play(&[WAIT, WAIT])), ["", "", "fire", "water"]);
}

#[test]
fn fire_burns_hero_and_enemy_alike() {
    let mut scene = LAMPLIGHTER.of("@d. ...");
    scene.play(&[skill(1, 1, 0), skill(0, 1, 0)]);
    assert_eq!(scene.dealt(0), SPARK + damage_of("fire"));
    let bite = scene.enemy(0).damage;
    assert_eq!(scene.crypt.forecast(SOUTH).unwrap().cost, 0);
    assert_eq!(scene.taken(), bite);
    let mut own = LAMPLIGHTER.of("@%%...d");
    assert_eq!(own.play(&[EAST, skill(0, 2, 0)]).taken(), damage_of("fire"));
}

#[test]
fn water_stops_wind_ups_and_skills_and_carries_lightning() {
    let mut scene = SEXTON.against(&["ogre"]).of("@a~. ....");
    assert!(!scene.enemy(0).marks.is_empty());
    assert!(scene.play(&[skill(0, 1, 0)]).enemy(0).marks.is_empty());
    assert_eq!(
        SEXTON.of("@~..d").play(&[EAST]).attempt(skill(1, 2, 0)),
        Err(Refusal::Wading)
    );

    let mut shocked = SEXTON.of("@.~~dd.d").knowing("bolt");
    shocked.play(&[skill(2, 2, 0)]);
    assert!(shocked.dealt(0) > 0 && shocked.dealt(1) > 0 && shocked.dealt(2) == 0);
}

#[test]
fn a_pushed_enemy_takes_its_marks_along_and_hits_its_friend() {
    let mut scene = SEXTON.against(&["ghoul"]).of("@a.. ....").knowing("clap");
    scene.play(&[skill(2, 0, 0)]);
    assert_eq!(scene.enemy(0).marks, [at(2, 0)]);

    let mut swapped = TUMBLER.against(&["archer"]).of("..d@.a");
    let arrow = swapped.enemy(1).damage;
    swapped.play(&[skill(1, 5, 0)]);
    assert_eq!([swapped.dealt(0), swapped.taken()], [arrow, 0]);
}

#[test]
fn a_charge_ends_in_the_pit_or_the_column_behind_a_hero_who_steps_aside() {
    assert!(
        SEXTON
            .against(&["minotaur"])
            .of("O@..a .....")
            .play(&[SOUTH])
            .living()
            .is_empty()
    );
    let mut scene = SEXTON.against(&["minotaur"]).of(".I@..a ......");
    scene.play(&[SOUTH]);
    assert_eq!(
        (scene.ground(1, 0), scene.enemy(0).intent),
        ("", Intent::Recover)
    );
}
