use grid::{Dir, Point};

use super::scene::{EAST, Scene, room};
use crate::{Action, Errand};

#[test]
fn travel_goes_round_stairs_props_and_sleepers() {
    for row in ["@>.", "@o.", "@z."] {
        let view = Scene::new(&room(row, 1)).view();
        let path = view.path_to(Point::new(3, 2));
        assert_eq!(
            path,
            [(1, 1), (2, 1), (3, 1), (3, 2)].map(|(x, y)| Point::new(x, y)),
            "{row}"
        );
    }
}

#[test]
fn travel_knows_no_way_through_the_unseen_or_a_lock() {
    assert_eq!(
        Scene::new(&room("@+..", 0))
            .view()
            .step_towards(Point::new(4, 1)),
        None
    );
    let view = Scene::blessed(&["old_map"], &room("@R..", 0)).view();
    assert_eq!(view.step_towards(Point::new(4, 1)), None);
    assert_eq!(view.step_towards(Point::new(2, 1)), Some(Dir::East));
}

#[test]
fn exploring_takes_everything_then_the_red_door_then_the_stairs() {
    let mut scene = Scene::new(&room("$S.=.+.r@R.>", 0));
    let mut errands = Vec::new();
    while scene.view().floor == 1 {
        let step = scene
            .view()
            .explore()
            .expect("there is something left to do");
        errands.push(step.errand);
        scene.play(&[Action::Move(step.dir)]);
    }
    errands.dedup();
    assert_eq!(errands, [Errand::Explore, Errand::RedDoor, Errand::Stairs]);
    assert_eq!(scene.crypt.hero.gold, 4 + 8);
}

#[test]
fn travel_stops_for_what_is_new_and_only_for_that() {
    for (thing, stops) in [
        ('.', false),
        ('o', false),
        ('z', true),
        ('$', true),
        ('>', true),
        ('R', true),
        ('=', true),
    ] {
        let mut scene = Scene::new(&room(&format!("@......{thing}"), 0));
        let far = scene.view();
        let near = scene.play(&[EAST]).view();
        assert_eq!(near.has_news_since(&far), stops, "{thing}");
        assert!(!scene.play(&[EAST]).view().has_news_since(&near), "{thing}");
    }
}
