use engine::Game;

use super::scene::{EAST, Scene, WAIT, room};
use crate::Intent;

/// What he sets out to do over ten turns, at this percentage of his health.
fn repertoire(percent: i32) -> Vec<&'static str> {
    let mut scene = Scene::new(&room("...@W....", 3)).with_health(10_000);
    scene.crypt.floor.enemies[0].health = scene.enemy(0).max_health * percent / 100;
    let mut moves = Vec::new();
    for _ in 0..10 {
        match scene.play(&[WAIT]).enemy(0).intent {
            Intent::WindUp(attack) => moves.push(attack.name.as_str()),
            Intent::Summon(_) => moves.push("summon"),
            Intent::Blink => moves.push("blink"),
            _ => {}
        }
    }
    moves.sort_unstable();
    moves.dedup();
    moves
}

#[test]
fn each_phase_has_its_own_moves() {
    assert_eq!(repertoire(100), ["charge", "quake", "sweep"]);
    assert_eq!(repertoire(60), ["bars of light", "blink", "summon"]);
    assert_eq!(repertoire(30), ["eruption", "leap"]);
}

#[test]
fn on_open_floor_every_great_blow_can_be_dodged() {
    for percent in [100, 60, 30] {
        let mut scene = Scene::new(&room("......@W......", 5)).with_health(10_000);
        scene.crypt.floor.enemies[0].health = scene.enemy(0).max_health * percent / 100;
        for _ in 0..12 {
            let view = scene.play(&[WAIT]).view();
            let is_safe = |at| {
                !view
                    .marks
                    .iter()
                    .any(|mark| mark.at == at && mark.by == scene.enemy(0).id)
            };
            assert!(
                view.hero
                    .at
                    .neighbours()
                    .into_iter()
                    .any(|at| at != scene.enemy(0).at && is_safe(at))
            );
        }
    }
}

#[test]
fn he_stays_behind_his_locked_door() {
    let mut scene = Scene::new(&room("@.R.W", 0));
    scene.crypt.rouse(0);
    assert_eq!(scene.play(&[WAIT; 8]).gap(0), 4);
}

#[test]
fn his_death_wins_the_run() {
    let mut scene = Scene::new(&room("@W", 0));
    scene.crypt.floor.enemies[0].health = 1;
    let outcome = scene.play(&[EAST]).crypt.outcome().unwrap();
    assert_eq!(
        (outcome.won, outcome.cause.as_str()),
        (true, "defeated the Warden")
    );
    assert!(scene.crypt.report().achievements.contains(&"warden"));
}

#[test]
fn he_is_the_warden_and_not_a_warden() {
    let mut scene = Scene::new(&room("@W", 0)).with_health(1);
    let outcome = scene.play(&[WAIT]).crypt.outcome().unwrap();
    assert_eq!(outcome.cause, "slain by the Warden");
}
