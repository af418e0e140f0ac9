use super::scene::{EAST, Scene, WAIT, WEST, room};
use crate::{Event, Gait, Intent, Wound};

#[test]
fn the_dirk_makes_most_of_an_opening_and_the_hammer_nothing() {
    let blow = |weapon| {
        Scene::new(&room("@z", 0)).wielding(weapon).view().enemies[0]
            .blow
            .damage
    };
    assert_eq!(
        ["dirk", "sword", "mace", "axe", "hammer"].map(blow),
        [13, 9, 11, 12, 9]
    );
}

#[test]
fn the_sword_cuts_all_around() {
    let mut scene = Scene::new(
        "#####
         #d.d#
         #@dd#
         #.d.#
         #####",
    )
    .wielding("sword");
    scene.play(&[EAST]);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|enemy| scene.dealt(enemy)),
        [6, 0, 6, 0, 6]
    );
}

#[test]
fn the_maces_third_blow_costs_the_enemy_exactly_one_turn() {
    let mut scene = Scene::new(&room("@d", 0)).wielding("mace");
    assert_eq!(scene.play(&[EAST, EAST]).taken(), 4);
    assert!(scene.view().enemies[0].blow.stuns);
    assert_eq!(
        scene.play(&[EAST]).log(),
        ["You hit the rat for 7.", "The rat is stunned."]
    );
    assert_eq!(scene.play(&[WAIT]).taken(), 6);
}

#[test]
fn a_stun_cancels_a_wind_up() {
    let mut scene = Scene::new(&room("@O", 0)).wielding("mace");
    scene.crypt.hero.blows = 2;
    assert_eq!(scene.play(&[EAST]).taken(), 0);
}

#[test]
fn the_axe_splits_a_shield_and_causes_bleeding() {
    let mut scene = Scene::new(&room("@n", 0)).wielding("axe");
    assert_eq!(scene.play(&[WAIT]).enemy(0).intent, Intent::Guard);
    let expected = [
        "You hit the skeleton for 8.",
        "The skeleton is bleeding.",
        "The skeleton bleeds for 1.",
    ];
    assert_eq!(scene.play(&[EAST]).log()[..3], expected);
}

#[test]
fn the_hammer_pushes_one_tile_and_so_saves_a_hit() {
    let mut scene = Scene::new(&room("@d.", 0)).wielding("hammer");
    let (from, weapon, foe) = (
        scene.crypt.hero.at,
        scene.crypt.hero.weapon,
        scene.enemy(0).foe(),
    );
    let to = foe.at.step(grid::Dir::East);
    let expected = [
        Event::HeroStruck { from, foe, weapon },
        Event::EnemyHurt {
            foe,
            amount: 9,
            wound: Wound::Blow,
        },
        Event::EnemyMoved {
            foe,
            to,
            gait: Gait::Pushed,
        },
        Event::EnemyMoved {
            foe: crate::Foe { at: to, ..foe },
            to: foe.at,
            gait: Gait::Walk,
        },
    ];
    assert_eq!(scene.play(&[EAST]).events, expected);
}

#[test]
fn a_wall_a_prop_or_an_enemy_turns_a_push_into_a_slam() {
    for row in ["@d", "@do", "@dd"] {
        let mut scene = Scene::new(&room(row, 0)).wielding("hammer");
        assert_eq!(
            (scene.play(&[EAST]).dealt(0), scene.taken()),
            (9 + 4, 2),
            "{row}"
        );
    }
}

#[test]
fn the_hammer_needs_a_breath_between_full_blows() {
    let map = room(".@d.", 0);
    let mut hasty = Scene::new(&map).wielding("hammer");
    assert_eq!(
        (hasty.play(&[EAST, EAST]).dealt(0), hasty.taken()),
        (9 + 5, 2)
    );
    let mut measured = Scene::new(&map).wielding("hammer");
    assert_eq!(
        (
            measured.play(&[EAST, WEST, EAST]).dealt(0),
            measured.taken()
        ),
        (9 + 9, 0)
    );
}
