use engine::Game;
use grid::Point;

use super::scene::{EAST, NORTH, Scene, WAIT, WEST, room};
use crate::{Action, Event, Key, Refusal, Tile};

#[test]
fn a_locked_door_takes_its_own_key() {
    let mut scene = Scene::new(&room("Gr@R", 0));
    assert_eq!(scene.attempt(NORTH), Err(Refusal::Blocked));
    assert_eq!(scene.attempt(EAST), Err(Refusal::Locked(Key::Red)));
    assert_eq!(
        scene.play(&[WEST]).attempt(WEST),
        Err(Refusal::Locked(Key::Gold))
    );
    assert_eq!(
        scene.play(&[EAST, EAST]).log(),
        ["You unlock the red door."]
    );
    assert_eq!(scene.crypt.hero.keys, []);
}

#[test]
fn stairs_heal_a_little_and_keys_stay_behind() {
    let view = Scene::new(&room("@g>", 0))
        .with_health(20)
        .play(&[EAST, EAST])
        .view();
    assert_eq!(
        (view.floor, view.hero.health, view.hero.keys),
        (2, 30, vec![])
    );
}

#[test]
fn a_potion_takes_a_turn_and_is_never_wasted_on_full_health() {
    let mut scene = Scene::new(&room("@d", 0));
    assert_eq!(scene.attempt(Action::Drink), Err(Refusal::Unhurt));
    let drunk = [
        "You drink a potion.",
        "You heal 2.",
        "The rat hits you for 2.",
    ];
    assert_eq!(scene.play(&[WAIT, Action::Drink]).log(), drunk);
    assert_eq!(scene.attempt(Action::Drink), Err(Refusal::NoPotion));
}

#[test]
fn poison_cannot_kill() {
    let mut scene = Scene::new(&room("@", 0)).with_health(2);
    scene.crypt.hero.poison = 3;
    assert_eq!(scene.play(&[WAIT; 3]).crypt.hero.health, 1);
}

#[test]
fn a_secret_wall_looks_plain_until_it_is_near() {
    let mut scene = Scene::new(&room("@...S$", 0));
    let wall = Point::new(5, 1);
    assert_eq!(scene.view().map[wall], scene.view().map[Point::new(1, 0)]);
    assert_eq!(scene.play(&[EAST]).log(), ["A wall shimmers nearby."]);
    assert_eq!(scene.view().tile(wall), Tile::Secret);
    assert_eq!(scene.play(&[EAST, EAST, EAST]).view().items.len(), 1);
}

#[test]
fn fog_keeps_doors_and_stairs_but_not_enemies_or_items() {
    let mut scene = Scene::new(&room("+>z!@.......", 0));
    let before = scene.view();
    assert_eq!((before.enemies.len(), before.items.len()), (1, 1));
    let after = scene.play(&[EAST; 7]).view();
    assert_eq!((after.enemies.len(), after.items.len()), (0, 0));
    let (door, stairs) = (Point::new(1, 1), Point::new(2, 1));
    assert!(!after.visible.contains(stairs));
    assert_eq!(
        (after.tile(door), after.tile(stairs)),
        (Tile::Door, Tile::Stairs)
    );
}

#[test]
fn an_enemy_behind_a_door_does_not_strike_unannounced() {
    let mut scene = Scene::new(&room("@+d", 0));
    scene.crypt.rouse(0);
    scene.crypt.plan_enemies();
    assert_eq!(scene.play(&[EAST]).taken(), 0);
}

#[test]
fn a_hero_who_lingers_is_hunted_down() {
    let mut scene = Scene::new(&room("@......", 1));
    assert!(scene.play(&[WAIT; 899]).crypt.floor.enemies.is_empty());
    assert!(scene.play(&[WAIT]).events.contains(&Event::Stirred));
    while scene.crypt.outcome().is_none() {
        scene.play(&[WAIT]);
    }
    assert_eq!(scene.crypt.outcome().unwrap().cause, "slain by a wraith");
}

#[test]
fn inspecting_an_enemy_gives_its_numbers_and_its_intent() {
    let scene = Scene::new(&room("@b", 0));
    let inspection = scene.view().inspect(scene.enemy(0).at).unwrap();
    assert_eq!(inspection.name, "Ghoul");
    let expected = [
        "Striking east costs 7 health.",
        "Its maul will hit the marked tiles for 7, and carry it forward.",
        "Health 16 of 16. Damage 7.",
        "Your blow would deal 5.",
    ];
    assert_eq!(inspection.lines[..4], expected);
}

#[test]
fn a_cell_stays_small() {
    assert!(size_of::<crate::Cell>() <= 5);
}

#[test]
fn the_build_holds_boons_but_no_weapon() {
    let scene = Scene::blessed(&["pyre", "leech"], &room("@", 0)).wielding("axe");
    assert_eq!(scene.crypt.report().build, ["boon.pyre", "boon.leech"]);
}

#[test]
fn the_objective_leads_from_the_key_to_the_door() {
    let mut scene = Scene::new(&room("@rR", 0));
    assert_eq!(scene.view().objective().1, "Find the red key");
    assert_eq!(
        scene.play(&[EAST]).view().objective().1,
        "Open the red door"
    );
    let objective = |kind| Scene::in_room(kind, &room("@", 0)).view().objective().1;
    assert_eq!(objective("stairs"), "Take the stairs");
    assert_eq!(objective("throne"), "Slay the Warden");
}
