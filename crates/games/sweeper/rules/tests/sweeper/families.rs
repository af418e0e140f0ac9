//! What families do on drawn halls, what follows from their laws, and the chores of a brisk hall.

use engine::Game;
use sweeper::{Deducer, Depth, Event, Face, KindSet, Sweeper};

use crate::support::{Play, brisk, newest, tile};

fn standing(id: &str) -> Face {
    Face::Standing(newest().kinds.named(id).unwrap())
}

/// The most that a press may cost, with the hall's laws and without.
fn worst(game: &Sweeper, name: &str) -> [u8; 2] {
    let sight = game.hall().sight();
    [KindSet::EMPTY, sight.plan.kin].map(|ignored| {
        let mut deducer = Deducer::ignoring(sight.plan.clone(), Depth::Tells, ignored);
        deducer.study(sight);
        deducer.costs(sight, tile(name)).worst()
    })
}

#[test]
fn a_slain_monster_is_collected_and_blank_tiles_spread() {
    let mut game = brisk(5, &[], "moth . . gem . rat ooze");
    let events = game.press("a1");
    assert_eq!(
        (game.face("e1"), game.face("f1")),
        (Face::Number(1), Face::Hidden)
    );
    assert_eq!(game.view().hero().score, 7);
    assert!(matches!(events.last(), Some(Event::Spread { tiles }) if tiles.len() == 4));
}

#[test]
fn the_last_monster_s_fall_clears_the_hall_and_counts_the_hearts_to_spare() {
    let mut game = brisk(9, &[], "whelp mine heal");
    game.press("a1");
    // Two in hand, nine in the level that is due, and nine in the heal.
    assert_eq!(game.hall().sight().spare, Some(20));
    game.press("a1");
    assert_eq!(game.outcome().unwrap().cause, "cleared the hall");
}

#[test]
fn a_placing_law_bounds_a_tile_that_no_number_does() {
    #[rustfmt::skip]
    let cases = [
        ("serpent", "+serpent_tail +serpent_coil serpent_hood serpent_head mine", "c1", 6),
        ("twins", "+sun mine . mine moon", "e1", 7),
        ("wolves", "cub . cub\nmine +wolf .\ncub . cub", "a1", 3),
        ("skunks", "+skunk . mine rat", "b1", 0),
        ("kobolds", "+kobold mine rat", "c1", 1),
        ("cult", "mine +acolyte mine\n+acolyte idol +acolyte\nmine +acolyte mine", "b2", 8),
    ];
    for (family, map, name, most) in cases {
        assert_eq!(
            worst(&brisk(5, &[family], map), name),
            [most, 100],
            "{family}"
        );
    }
    let crabs = brisk(5, &["crabs"], "crab . .\n. rat .\n. . .");
    assert_eq!(worst(&crabs, "b2"), [1, 7]);
    let court = brisk(
        5,
        &["court"],
        ". rat . knight\n. king . .\n. . . knight\nknight . . .",
    );
    assert_eq!(worst(&court, "b1"), [1, 6]);
}

#[test]
fn a_shade_adds_nothing_and_a_bullfrog_adds_ten() {
    let mut game = brisk(
        9,
        &["shades", "bullfrogs"],
        "gravedigger shade . bullfrog ooze",
    );
    game.press("c1");
    assert_eq!(game.face("c1"), Face::Number(10));
    game.press("d1 b1");
    assert_eq!(game.view().hero().hearts, 2);
}

#[test]
fn ink_hides_the_numbers_on_a_squid_s_sides_and_gives_it_away() {
    let mut game = brisk(9, &["squids"], "- squid mine\n- - -");
    assert_eq!(
        [game.face("a1"), game.face("a2")],
        [Face::Fog, Face::Number(6)]
    );
    game.press("b1");
    assert_eq!(game.face("a1"), Face::Number(0));
    assert_eq!(
        worst(&brisk(9, &["squids"], "- squid mine"), "b1"),
        [6, 100]
    );
}

#[test]
fn the_wasps_turn_up_weak_when_their_queen_falls_and_are_worth_as_much() {
    let mut game = brisk(6, &["hive"], "wasp_queen rat - wasp");
    assert_eq!(game.face("c1"), Face::Number(8));
    game.press("a1");
    assert_eq!(
        (game.face("c1"), game.face("d1")),
        (Face::Number(3), standing("dazed_wasp"))
    );
    let book = game.view().book();
    let wasps = book.iter().filter(|line| line.kind.id.ends_with("wasp"));
    assert_eq!(
        wasps
            .map(|line| (line.strength, line.left))
            .collect::<Vec<_>>(),
        [(2, 1), (7, 0)]
    );
    game.press("d1");
    assert_eq!(
        (game.view().hero().hearts, game.view().hero().score),
        (0, 11)
    );
}

#[test]
fn a_lamplighter_lights_two_tiles_each_way() {
    let mut game = brisk(5, &["lamplighters"], "lamplighter rat mine rat");
    game.press("a1");
    assert_eq!(
        [game.face("c1"), game.face("d1")],
        [standing("mine"), Face::Hidden]
    );
}

#[test]
fn a_blast_runs_from_beetle_to_beetle_and_spares_the_master() {
    let mut game = brisk(4, &["beetles"], "beetle beetle ooze rat\nogre mine . .");
    game.press("a1");
    let view = game.view();
    assert_eq!(
        (view.hero().hearts, view.hero().score, view.sight.monsters),
        (0, 13, 2)
    );
    assert_eq!(
        [game.face("a2"), game.face("b2")],
        [standing("ogre"), standing("mine")]
    );
}

#[test]
fn the_masters_fall_routs_the_rest_if_the_spare_hearts_can_pay() {
    let fall = |map| {
        let mut game = brisk(8, &[], map);
        let events = game.press("a1");
        let cost = events.iter().find_map(|event| match event {
            Event::Routed { cost, .. } => Some(*cost),
            _ => None,
        });
        let sight = game.hall().sight();
        (cost, sight.monsters, sight.spare)
    };
    // One heart is left, and 7 + 3 experience buy two levels, of 8 and 9 hearts.
    assert_eq!(fall("whelp rat moth"), (Some(3), 0, Some(1 + 8 + 9 - 3)));
}
