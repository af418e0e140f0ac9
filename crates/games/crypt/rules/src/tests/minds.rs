use grid::Point;

use super::scene::{EAST, NORTH, SOUTH, Scene, WAIT, WEST, room};
use crate::{Intent, Tile};

#[test]
fn waiting_wins_the_first_blow_and_stepping_up_loses_it() {
    let map = room("@.d", 1);
    assert_eq!(Scene::new(&map).play(&[WAIT]).taken(), 0);
    assert_eq!(
        Scene::new(&map).play(&[EAST]).log(),
        ["The rat hits you for 2."]
    );
}

#[test]
fn enemies_do_not_strike_diagonally() {
    let mut scene = Scene::new("####\n#@.#\n#.d#\n####");
    assert_eq!((scene.play(&[WAIT]).taken(), scene.gap(0)), (0, 1));
}

#[test]
fn enemies_remember_the_hero_and_follow_round_corners() {
    let mut scene = Scene::new(
        "#######
         #d...@#
         #####.#
         #.....#
         #######",
    );
    scene.play(&[SOUTH, SOUTH, WEST, WEST]);
    assert!(scene.view().enemies.is_empty());
    assert_eq!(scene.play(&[WAIT, WAIT, WAIT]).gap(0), 1);
}

#[test]
fn enemies_go_round_each_other() {
    let mut scene = Scene::new(&room(".@dd", 1));
    scene.play(&[WAIT, WAIT, WAIT]);
    assert_eq!((scene.gap(0), scene.gap(1)), (1, 1));
}

#[test]
fn a_sleeper_wakes_only_to_a_fight_and_is_open_until_then() {
    let mut scene = Scene::new(&room("z@.z", 1));
    assert_eq!(scene.play(&[WAIT, WAIT]).enemy(1).intent, Intent::Sleep);
    assert_eq!(
        scene.play(&[WEST]).log()[0],
        "An opening! You hit the rat for 13."
    );
    assert_eq!(scene.enemy(0).intent, Intent::Strike);
}

#[test]
fn a_hurt_coward_runs_and_fetches_help() {
    let mut scene = Scene::new(&room("@c.......z", 0));
    assert_eq!(scene.play(&[EAST]).enemy(0).intent, Intent::Flee);
    assert_eq!(scene.play(&[WAIT]).gap(0), 2);
    assert_eq!(scene.enemy(1).intent, Intent::Sleep);
    scene.play(&[WAIT; 5]);
    assert_eq!(
        (scene.enemy(0).intent, scene.enemy(1).intent),
        (Intent::Strike, Intent::Advance)
    );
}

#[test]
fn a_robber_steals_and_his_death_gives_it_back() {
    let mut scene = Scene::new(&room("@v", 0));
    scene.crypt.hero.gold = 20;
    assert_eq!(scene.play(&[EAST]).crypt.hero.gold, 4 + 8);
    assert_eq!(scene.play(&[EAST, EAST]).crypt.hero.gold, 20 + 4);
}

#[test]
fn a_skirmisher_hops_away_and_punishes_a_chase() {
    let map = room("@k...", 1);
    let mut patient = Scene::new(&map);
    assert_eq!(patient.play(&[EAST]).gap(0), 2);
    assert_eq!((patient.play(&[WAIT]).taken(), patient.gap(0)), (3, 1));
    let mut hasty = Scene::new(&map);
    assert_eq!((hasty.play(&[EAST, EAST]).taken(), hasty.gap(0)), (6, 1));
}

#[test]
fn an_arrow_can_be_sidestepped_and_hits_whoever_is_in_line() {
    let mut scene = Scene::new(&room("@.d.A", 1));
    assert_eq!(scene.view().marks.len(), 4);
    scene.play(&[NORTH]);
    assert_eq!(
        (scene.taken(), scene.dealt(0), scene.enemy(1).intent),
        (0, 4, Intent::Recover)
    );
}

#[test]
fn a_pillar_stops_an_arrow_and_an_archer_backs_off() {
    assert!(Scene::new(&room("@.oA", 1)).view().marks.is_empty());
    let mut scene = Scene::new(&room("@A.", 1));
    assert_eq!(scene.enemy(0).intent, Intent::Retreat);
    assert_eq!(scene.play(&[WAIT]).gap(0), 2);
}

#[test]
fn a_sentinel_blocks_and_answers_but_is_open_after_a_missed_thrust() {
    let mut scene = Scene::new(&room(".@n", 1));
    assert_eq!(scene.play(&[NORTH]).enemy(0).intent, Intent::Recover);
    assert_eq!(
        scene.play(&[SOUTH]).log()[0],
        "An opening! You hit the skeleton for 13."
    );

    let mut scene = Scene::new(&room("@n", 1));
    assert_eq!(scene.play(&[WAIT]).enemy(0).intent, Intent::Guard);
    let blocked = [
        "The skeleton blocks with its shield, and strikes back.",
        "The skeleton hits you for 5.",
    ];
    assert_eq!(scene.play(&[EAST]).log()[..2], blocked);
    assert_eq!(scene.dealt(0), 0);
}

#[test]
fn a_sentinel_does_not_leave_its_room() {
    let mut scene = Scene::new(&room("n...@,,,", 0));
    scene.play(&[WAIT, EAST, EAST, WAIT, WAIT, WAIT]);
    assert_eq!(scene.enemy(0).at, Point::new(1, 1));
}

#[test]
fn a_dodged_brute_is_spent_and_stumbles_into_reach() {
    let mut scene = Scene::new(&room(".@b", 1));
    assert_eq!(scene.view().cost_at(scene.crypt.hero.at).unwrap().health, 7);
    assert_eq!(scene.play(&[WEST]).log(), ["The ghoul misses."]);
    assert_eq!((scene.gap(0), scene.enemy(0).intent), (1, Intent::Recover));
    assert_eq!((scene.play(&[EAST]).dealt(0), scene.taken()), (13, 0));
}

#[test]
fn a_sweep_is_dodged_backwards_and_a_charge_sideways() {
    for (row, safe, unsafe_step) in [(".@O", WEST, NORTH), (".@.M", NORTH, WEST)] {
        assert_eq!(Scene::new(&room(row, 1)).play(&[safe]).taken(), 0);
        assert!(Scene::new(&room(row, 1)).play(&[unsafe_step]).taken() > 0);
    }
}

#[test]
fn a_stalker_comes_through_doors_at_double_pace_and_slips_behind() {
    let mut scene = Scene::new(&room(".@..+..t", 0));
    assert!(scene.view().enemies.is_empty());
    assert_eq!(scene.play(&[WAIT]).gap(0), 4);
    scene.play(&[WAIT, WAIT, WAIT]);
    assert_eq!((scene.taken(), scene.enemy(0).at), (4, Point::new(1, 1)));
}

#[test]
fn a_wraith_heals_by_its_hits() {
    assert_eq!(Scene::new(&room("@w", 0)).play(&[EAST]).dealt(0), 5 - 2);
}

#[test]
fn an_ambusher_looks_just_like_a_prop_until_it_pounces() {
    let mut scene = Scene::new(&room("@..a", 1));
    let lair = scene.enemy(0).at;
    assert!(scene.view().enemies.is_empty());
    assert_eq!(scene.view().inspect(lair).unwrap().name, "Cocoon");
    let sprung = [
        "The crypt spider was hiding there!",
        "The crypt spider winds up its pounce.",
    ];
    assert_eq!(scene.play(&[EAST]).log(), sprung);
    assert_eq!(scene.view().tile(lair), Tile::Floor);
    assert_eq!(
        scene.play(&[WAIT]).log(),
        ["The crypt spider hits you for 4.", "You are poisoned."]
    );
}
