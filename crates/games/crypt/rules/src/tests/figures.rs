//! Figures that a formula of their own would get wrong, and that owe nothing to what is hidden.

use engine::{Game, Options, Run, Seed, harness};
use grid::{Dir, Point};

use super::scene::{EAST, Scene, WAIT, WEST, controls, room};
use crate::controls::{Intent, Walk};
use crate::{Action, Cell, Crypt, Event, Tile};

/// What an action was shown to cost, and what it did.
fn shown_and_paid(mut scene: Scene, action: Action) -> (i32, i32) {
    let costs = scene.view().costs;
    let shown = costs
        .iter()
        .find(|cost| cost.action == action)
        .expect("it has a cost")
        .health;
    let before = scene.taken();
    (shown, scene.play(&[action]).taken() - before)
}

#[test]
fn a_kill_that_ends_a_boon_is_counted_in_the_hit_that_follows() {
    let mut scene = Scene::blessed(&["thick_of_it"], &room("b@c", 0));
    let shown = scene.view().enemies[0].damage;
    assert_eq!((shown, scene.play(&[EAST]).taken()), (7, 7));
}

#[test]
fn a_step_that_ends_a_boon_is_counted_in_the_mark_that_it_steps_on() {
    let mut scene = Scene::blessed(&["tunneller"], "#######\n#A..,@#\n#######");
    scene.play(&[WEST]);
    while scene.view().marks.is_empty() {
        scene.play(&[WAIT]);
    }
    let view = scene.view();
    let mark = |x| {
        view.marks
            .iter()
            .find(|mark| mark.at.x == x)
            .unwrap()
            .damage
    };
    assert_eq!([mark(4), mark(3)], [2, 4]);
}

#[test]
fn the_cost_counts_ward_armour_that_comes_between_hits_and_friendly_fire() {
    let mut warded = Scene::new(&room("d@d", 0));
    warded.crypt.hero.ward = 3;
    assert_eq!(shown_and_paid(warded, WAIT), (1, 1));
    let plated = Scene::blessed(&["bone_plate"], &room("b@b", 0)).with_health(32);
    assert_eq!(shown_and_paid(plated, WAIT), (11, 11));
    let mut shot = Scene::new(&room("@c.A", 0));
    shot.crypt.floor.enemies[0].health = 1;
    assert_eq!(shown_and_paid(shot, WAIT), (4, 4));
}

#[test]
fn burning_is_told_with_what_lamp_oil_adds() {
    let mut scene = Scene::blessed(&["lamp_oil"], &room("@d", 0));
    let view = scene.play(&[WAIT]).view();
    let lines = view.enemies[0].inspect(&view).lines;
    assert!(
        lines.iter().any(|line| line.starts_with("It burns for 5 ")),
        "{lines:?}"
    );
    assert_eq!(scene.play(&[WAIT]).dealt(0), 5);
}

#[test]
fn the_bar_gives_the_next_blow_with_every_boon() {
    let mut scene = Scene::blessed(&["gilded_edge", "first_cut", "patience"], &room("@..d", 0));
    scene.crypt.hero.gold = 50;
    assert_eq!(scene.view().next_blow(), (7, 7));
    let (shown, _) = scene.play(&[WAIT, WAIT]).view().next_blow();
    assert_eq!((shown, scene.play(&[EAST]).dealt(0)), (15, 15));
}

#[test]
fn a_spent_phoenix_says_so() {
    let mut scene = Scene::blessed(&["phoenix"], &room("@d", 0)).with_health(1);
    assert!(scene.view().hero.spent.is_empty() && scene.view().costs[0].fatal);
    let view = scene.play(&[WAIT]).view();
    assert!(view.inspect_boon(view.hero.spent[0]).lines[0].starts_with("Spent"));
}

#[test]
fn a_tap_on_a_safe_tile_never_routes_over_a_marked_one() {
    let view = Scene::new(&room("..@..A", 1)).view();
    let goal = Point::new(5, 1);
    assert_eq!(
        controls(&view).tap(goal),
        Intent::Travel(Walk::To(goal), Dir::North)
    );
    let passage = Scene::new(&room("...@.A", 0)).view();
    assert!(matches!(
        controls(&passage).tap(Point::new(1, 1)),
        Intent::Refuse(_)
    ));
}

/// Changes the seed, and all that the hero has not seen.
fn shuffled(crypt: &Crypt) -> Crypt {
    let mut other = crypt.clone();
    other.seed = other.seed.plus(99);
    let floor = &mut other.floor;
    floor
        .enemies
        .retain(|enemy| enemy.is_present() && floor.visible.contains(enemy.at));
    floor
        .pickups
        .retain(|pickup| floor.seen.contains(pickup.at));
    for at in floor.cells.bounds().points() {
        if floor.chart[at].tile == Tile::Unknown {
            floor.cells[at] = Cell::bare(Tile::Floor);
        }
    }
    other.ledger.spawned += 7;
    other
}

#[test]
fn shuffling_what_is_hidden_changes_no_preview() {
    let previews = |crypt: &Crypt| -> (serde_json::Value, Vec<Vec<Event>>) {
        let view = crypt.view();
        let forecasts = crypt
            .actions()
            .into_iter()
            .filter_map(|action| view.forecast(action));
        (
            serde_json::to_value(&view).unwrap(),
            forecasts.map(|forecast| forecast.events).collect(),
        )
    };
    for edition in Crypt::EDITIONS {
        let run = Run::under(edition, Seed(3), &Options::default()).unwrap();
        harness::watch_bot(run, "careful", 350, |crypt, _, _, _| {
            assert_eq!(previews(&shuffled(crypt)), previews(crypt));
        });
    }
}

#[test]
fn shuffling_what_is_hidden_changes_no_verdict() {
    for edition in Crypt::EDITIONS {
        let run = Run::under(edition, Seed(3), &Options::default()).unwrap();
        harness::assert_twins_are_judged_alike(run, shuffled);
    }
}
