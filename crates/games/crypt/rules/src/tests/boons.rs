//! Each boon is played beside the same scene without it.

use std::collections::BTreeSet;

use super::scene::{EAST, NORTH, Scene, WAIT, WEST, room, ruleset};
use crate::Action::{self, Drink};
use crate::{Intent, Tile};

struct Case {
    boon: &'static str,
    row: &'static str,
    health: i32,
    actions: &'static [Action],
    measure: fn(&Scene) -> i32,
    /// Without the boon, and with it.
    expected: (i32, i32),
}

const fn case(
    (boon, row, health): (&'static str, &'static str, i32),
    actions: &'static [Action],
    measure: fn(&Scene) -> i32,
    expected: (i32, i32),
) -> Case {
    Case {
        boon,
        row,
        health,
        actions,
        measure,
        expected,
    }
}

const DEALT: fn(&Scene) -> i32 = |scene| scene.dealt(0);
const DEALT_TO_SECOND: fn(&Scene) -> i32 = |scene| scene.dealt(1);
const HEALTH: fn(&Scene) -> i32 = |scene| scene.crypt.hero.health;
const MOST_HEALTH: fn(&Scene) -> i32 = |scene| scene.crypt.hero.max_health;
const WARD: fn(&Scene) -> i32 = |scene| scene.crypt.hero.ward;
const GOLD: fn(&Scene) -> i32 = |scene| scene.crypt.hero.gold;
const NEXT_BLOW: fn(&Scene) -> i32 = |scene| scene.view().enemies[0].blow.damage;
const ASLEEP: fn(&Scene) -> i32 = |scene| i32::from(scene.enemy(0).intent == Intent::Sleep);
const SECRETS_CHARTED: fn(&Scene) -> i32 = |scene| {
    scene
        .view()
        .map
        .iter()
        .filter(|(_, cell)| cell.tile == Tile::Secret)
        .count() as i32
};

const CASES: &[Case] = &[
    case(("cornered", "@d", 30), &[EAST], DEALT, (5, 9)),
    case(("cornered", "@d", 31), &[EAST], DEALT, (5, 5)),
    case(("headsman", "@d", 60), &[EAST; 11], DEALT, (55, 59)),
    case(("first_cut", "@d", 60), &[EAST, EAST], DEALT, (10, 14)),
    case(
        ("patience", "@.d", 60),
        &[WAIT, EAST, EAST],
        DEALT,
        (10, 14),
    ),
    case(
        ("running_start", ".@d", 60),
        &[WEST, EAST, EAST],
        DEALT,
        (10, 13),
    ),
    case(("hard_place", "@d", 60), &[EAST], DEALT, (5, 10)),
    case(("hard_place", "@d.", 60), &[EAST], DEALT, (5, 5)),
    case(("tunneller", ",@d", 60), &[WEST, EAST], DEALT, (5, 7)),
    case(("tunneller", ",@k", 60), &[WEST, WAIT], HEALTH, (57, 59)),
    case(("thick_of_it", "d@d", 60), &[WEST], DEALT, (5, 8)),
    case(("thick_of_it", "k@k", 60), &[WAIT], HEALTH, (54, 58)),
    case(("red_harvest", "z@d", 60), &[WEST, EAST], DEALT, (5, 10)),
    case(("long_arm", "@dd", 60), &[EAST], DEALT_TO_SECOND, (0, 6)),
    case(
        ("sawtooth", "@d", 60),
        &[EAST, EAST],
        DEALT,
        (10, 10 + 2 + 3),
    ),
    case(("leech", ".@b", 30), &[WEST, EAST, WAIT], HEALTH, (23, 31)),
    case(
        ("butcher", "@d", 60),
        &[EAST; 4],
        DEALT,
        (20, 20 + 2 + 4 + 1),
    ),
    case(("ember", ".@O", 60), &[WEST, EAST], DEALT, (13, 13 + 3)),
    case(("pyre", "z@d", 60), &[WEST, WAIT], DEALT, (0, 6)),
    case(("lamp_oil", "@d", 60), &[WAIT, WAIT], DEALT, (0, 5)),
    case(("death_knell", "d@d", 60), &[EAST; 4], HEALTH, (44, 48)),
    case(("cutthroat", "@z", 60), &[], NEXT_BLOW, (13, 16)),
    case(("soft_soles", "@.c", 60), &[], ASLEEP, (0, 1)),
    case(
        ("soft_soles", "@....d", 60),
        &[WAIT],
        |scene| scene.gap(0),
        (4, 5),
    ),
    case(("matador", ".@O", 60), &[WEST, EAST], DEALT, (13, 19)),
    case(("ghost_step", ".@b", 60), &[WEST], WARD, (0, 3)),
    case(("caltrops", ".@b", 60), &[WEST, WAIT], DEALT, (0, 5)),
    case(("briar_coat", "@d", 60), &[WAIT], DEALT, (0, 5)),
    case(("bone_plate", "@b", 60), &[WAIT], HEALTH, (53, 54)),
    case(("bone_plate", "@b", 20), &[WAIT], HEALTH, (13, 15)),
    case(("ox_heart", "@", 60), &[], MOST_HEALTH, (60, 80)),
    case(("black_pact", "@", 45), &[], MOST_HEALTH, (60, 45)),
    case(("black_pact", "@d", 45), &[EAST], DEALT, (5, 9)),
    case(("votive", "@b", 60), &[WAIT], HEALTH, (53, 60)),
    case(("votive", ">@b", 60), &[WAIT, WEST], WARD, (0, 10)),
    case(("phoenix", "@b", 1), &[WAIT], HEALTH, (0, 30)),
    case(("hip_flask", "@b", 10), &[Drink], HEALTH, (23, 35)),
    case(("dragon_draught", "@b", 10), &[Drink], HEALTH, (23, 30)),
    case(("dragon_draught", "@b", 10), &[Drink], DEALT, (0, 3)),
    case(("pilgrim", "@>", 10), &[EAST], HEALTH, (20, 32)),
    case(("grave_feast", "@z", 10), &[EAST], HEALTH, (10, 11)),
    case(("grave_feast", "@", 10), &[Drink], HEALTH, (30, 25)),
    case(("ferryman", "@=", 60), &[EAST], GOLD, (8, 30 + 10)),
    case(
        ("gilded_edge", "@=======", 60),
        &[EAST; 14],
        |scene| scene.view().hero.damage,
        (5, 7),
    ),
    case(("old_map", "@+....S", 60), &[], SECRETS_CHARTED, (0, 1)),
    case(("owl_eye", "@.......a", 60), &[], ASLEEP, (0, 1)),
];

#[test]
fn every_boon_does_what_it_says() {
    for case in CASES {
        let result = |boons: &[&str]| {
            let mut scene = Scene::blessed(boons, &room(case.row, 0)).with_health(case.health);
            (case.measure)(scene.play(case.actions))
        };
        assert_eq!(
            (result(&[]), result(&[case.boon])),
            case.expected,
            "{}",
            case.boon
        );
    }
}

#[test]
fn every_boon_has_a_case() {
    let tested: BTreeSet<&str> = CASES.iter().map(|case| case.boon).collect();
    let boons = ruleset().boons.iter();
    assert_eq!(tested, boons.map(|boon| boon.get().id.as_str()).collect());
    assert!(tested.len() >= 30);
}

#[test]
fn the_phoenix_rises_once() {
    let mut scene = Scene::blessed(&["phoenix"], &room("@d", 0)).with_health(1);
    assert_eq!(scene.play(&[WAIT]).view().hero.lives, 0);
    assert_eq!(
        scene.with_health(1).play(&[WAIT]).log(),
        ["The rat hits you for 1.", "You die."]
    );
}

#[test]
fn bleeding_boons_feed_each_other() {
    let mut scene = Scene::blessed(&["sawtooth", "butcher", "lamp_oil"], &room("@d", 0));
    let (blows, bleeding, burning) = (5 + 9, 4 + 5, 5);
    assert_eq!(
        scene.play(&[EAST, EAST]).dealt(0),
        blows + bleeding + burning
    );
}

#[test]
fn a_pyre_spreads_from_one_death_to_the_next() {
    let mut scene = Scene::blessed(&["pyre", "lamp_oil"], &room("z@zz", 1));
    scene.play(&[WEST, NORTH, WAIT, WAIT, WAIT]);
    assert!(scene.crypt.floor.enemies.is_empty());
}
