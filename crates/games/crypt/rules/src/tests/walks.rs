use engine::{Game, Options, Seed};
use grid::{Dir, Point};

use super::scene::{Scene, room, ruleset};
use crate::controls::Walk;
use crate::{Action, Crypt, Errand, View};

fn start(seed: u64) -> Crypt {
    let options = Options::default().with("size", "medium");
    Crypt::start(ruleset(), Seed(seed), &options).unwrap()
}

/// Follows a walk as the controls do, and gives the view before each step and after the last.
fn follow(crypt: &mut Crypt, walk: Walk) -> Vec<View> {
    let mut views = vec![crypt.view()];
    while let Some(dir) = walk.next_step(&crypt.view()) {
        let before = crypt.view();
        crypt.apply(0, Action::Move(dir), &mut Vec::new()).unwrap();
        views.push(crypt.view());
        if !walk.goes_on(&before, &crypt.view()) {
            break;
        }
    }
    views
}

#[test]
fn exploring_stops_at_the_first_sight_of_an_enemy_and_costs_no_health() {
    let mut meetings = 0;
    for seed in 0..40 {
        let views = follow(&mut start(seed), Walk::Explore(Errand::Explore));
        let (last, earlier) = views.split_last().unwrap();
        assert!(
            earlier[1..]
                .iter()
                .all(|view| view.enemies.len() <= views[0].enemies.len()),
            "seed {seed}"
        );
        assert_eq!(last.hero.health, views[0].hero.health, "seed {seed}");
        meetings += last.enemies.len();
    }
    assert!(meetings > 0);
}

#[test]
fn a_held_key_never_walks_into_a_wall() {
    for (seed, dir) in (0..20).flat_map(|seed| Dir::ALL.map(|dir| (seed, dir))) {
        let views = follow(&mut start(seed), Walk::Straight(dir));
        assert!(
            views
                .windows(2)
                .all(|pair| pair[1].hero.at == pair[0].hero.at.step(dir))
        );
    }
}

#[test]
fn a_held_key_stops_short_of_a_wall_the_stairs_and_an_enemy() {
    for row in ["@..", "@..>", "@..z"] {
        let mut scene = Scene::new(&room(row, 0));
        follow(&mut scene.crypt, Walk::Straight(Dir::East));
        assert_eq!(scene.crypt.hero.at, Point::new(3, 1), "{row}");
    }
}

#[test]
fn a_walk_takes_no_step_onto_a_marked_tile() {
    let view = Scene::new(&room("@...A", 0)).view();
    assert_eq!(Walk::Straight(Dir::East).next_step(&view), None);
}

#[test]
fn a_walk_to_a_chest_ends_with_opening_it() {
    let mut scene = Scene::new(&room("@..=", 0));
    follow(&mut scene.crypt, Walk::To(Point::new(4, 1)));
    assert_eq!(
        (scene.crypt.hero.at, scene.crypt.hero.gold),
        (Point::new(3, 1), 8)
    );
}
