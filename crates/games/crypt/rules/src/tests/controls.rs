use grid::{Dir, Point};
use input::{Arrow, Press};

use super::scene::{EAST, Scene, controls, room};
use crate::controls::{Controls, Intent, Sheet, Subject, Walk, dashboard};
use crate::{Action, Errand, View};

const STEP_EAST: Intent = Intent::Travel(Walk::Straight(Dir::East), Dir::East);

/// A passage one tile high, in which the first character is at x = 1.
fn passage(row: &str) -> View {
    Scene::new(&room(row, 0)).view()
}

fn at(x: i32) -> Point {
    Point::new(x, 1)
}

fn held(name: &str) -> Press {
    Press {
        repeat: true,
        ..Press::of(name)
    }
}

#[test]
fn each_key_has_its_meaning() {
    let view = passage("@.$");
    let explore = Intent::Travel(Walk::Explore(Errand::Explore), Dir::East);
    for (key, intent) in [
        ("Right", STEP_EAST),
        ("D", STEP_EAST),
        ("Left", Intent::Bump(at(0))),
        ("Space", Intent::Act(Action::Wait)),
        (".", Intent::Act(Action::Wait)),
        ("P", Intent::Act(Action::Drink)),
        ("E", explore),
        ("B", Intent::Open(Sheet::Inventory)),
        ("L", Intent::Open(Sheet::Log)),
        ("Esc", Intent::Cancel),
    ] {
        assert_eq!(controls(&view).key(&Press::of(key)), Some(intent), "{key}");
    }
    for key in ["M", "Enter", "1"] {
        assert_eq!(controls(&view).key(&Press::of(key)), None, "{key}");
    }
    assert_eq!(controls(&view).swipe(Arrow::Right), STEP_EAST);
}

#[test]
fn only_arrows_repeat_and_no_repeat_stops_a_walk() {
    let view = passage("@.$");
    let walk_on = controls(&view).key(&held("Right")).unwrap();
    assert_eq!(walk_on, Intent::WalkOn(Dir::East));
    for key in ["Space", ".", "P", "E", "B", "L"] {
        assert_eq!(
            controls(&view).key(&held(key)),
            Some(Intent::Ignore),
            "{key}"
        );
    }
    assert!(!walk_on.stops_walking() && !Intent::Ignore.stops_walking());
    assert!(STEP_EAST.stops_walking());
}

#[test]
fn a_sheet_is_closed_by_a_fresh_press_of_its_own_key() {
    assert!(Sheet::Log.is_closed_by(&Press::of("L")));
    assert!(!Sheet::Log.is_closed_by(&held("L")));
    assert!(!Sheet::Log.is_closed_by(&Press::of("B")));
}

#[test]
fn a_watcher_may_look_but_leaves_the_keys_of_play_to_the_shell() {
    let view = passage("@.z");
    let watcher = Controls {
        is_watching: true,
        ..controls(&view)
    };
    for key in ["Right", "Space", ".", "P", "E"] {
        assert_eq!(watcher.key(&Press::of(key)), None, "{key}");
    }
    assert_eq!(watcher.key(&Press::of("L")), Some(Intent::Open(Sheet::Log)));
    assert_eq!(
        watcher.key(&Press::of("I")),
        Some(Intent::MoveCursor(Some(at(3))))
    );
    assert_eq!(watcher.tap(at(2)), Intent::Pin(Some(at(2))));
}

#[test]
fn nothing_is_played_under_an_offer_or_after_the_end() {
    let offered = Scene::new(&room("@/.$", 0)).play(&[EAST]).view();
    let plain = passage(".@.$");
    let ended = Controls {
        has_ended: true,
        ..controls(&plain)
    };
    for controls in [controls(&offered), ended] {
        assert_eq!(controls.step(Dir::East), Intent::Halt);
        assert_eq!(controls.act(Action::Wait), Intent::Halt);
        assert_eq!(controls.explore(), Intent::Halt);
        assert_eq!(controls.next_step(Walk::To(at(4))), None);
    }
}

#[test]
fn exploring_says_why_it_cannot_start() {
    for (row, why) in [
        ("@.d$", "Not with an enemy so near."),
        ("@z$", "An enemy bars the way."),
        ("@.", "There is no way left to explore."),
    ] {
        assert_eq!(controls(&passage(row)).explore(), Intent::Refuse(why));
    }
}

#[test]
fn a_tap_travels_where_it_can_and_otherwise_inspects() {
    let view = passage("@..o.");
    let tap = |x| controls(&view).tap(at(x));
    assert_eq!(tap(3), Intent::Travel(Walk::To(at(3)), Dir::East));
    assert_eq!(tap(1), Intent::Pin(Some(at(1))));
    assert_eq!(tap(4), Intent::Pin(Some(at(4))));
    assert_eq!(tap(5), Intent::Refuse("You know no way there."));
}

#[test]
fn a_tap_in_the_dark_leads_to_the_nearest_known_ground() {
    let view = passage("@.+...");
    assert_eq!(
        controls(&view).tap(at(6)),
        Intent::Travel(Walk::To(at(3)), Dir::East)
    );
}

#[test]
fn a_fingers_first_tap_on_a_distant_enemy_asks_and_its_second_goes() {
    let view = passage("z@.z");
    let finger = Controls {
        is_touch: true,
        ..controls(&view)
    };
    let go = Intent::Travel(Walk::To(at(4)), Dir::East);
    assert_eq!(finger.tap(at(4)), Intent::Pin(Some(at(4))));
    let pinned = Subject::Pinned(at(4));
    let asked = Controls {
        subject: Some(&pinned),
        ..finger
    };
    assert_eq!(asked.tap(at(4)), go);
    assert_eq!(controls(&view).tap(at(4)), go);
    assert_eq!(
        finger.tap(at(1)),
        Intent::Travel(Walk::To(at(1)), Dir::West)
    );
}

#[test]
fn leaving_a_shop_is_no_card_and_an_altar_cannot_be_left() {
    let visit = |kind| Scene::in_room(kind, &room("@&", 0)).play(&[EAST]).view();
    let (market, shrine) = (visit("market"), visit("shrine"));
    assert_eq!(controls(&market).pick(4), Some(Action::Choose(4)));
    assert_eq!(controls(&market).pick(5), None);
    assert_eq!(controls(&market).leave(), Some(Action::Choose(5)));
    assert_eq!(controls(&shrine).leave(), None);
}

#[test]
fn the_companion_steers_and_has_the_keys_of_play_or_else_an_offers() {
    let keys = |view: &View| -> Vec<String> {
        let buttons = dashboard(view).buttons.into_iter();
        buttons.map(|button| button.key).collect()
    };
    let walking = passage("@.");
    assert_eq!(keys(&walking), ["E", "P", "Space"]);
    assert!(dashboard(&walking).steers);
    assert!(dashboard(&walking).surroundings.ends_with("Open: east."));

    let market = Scene::in_room("market", &room("@&", 0))
        .play(&[EAST])
        .view();
    assert_eq!(keys(&market), ["1", "2", "3", "4", "5", "Esc"]);
    assert!(!dashboard(&market).steers);
}
