use input::Press;
use input::guard::{Change, Guard, Role, Source};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const CARD: (f64, f64) = (100.0, 100.0);
const FINGER: i32 = 1;

fn key(guard: &mut Guard, name: &str, at: f64) -> bool {
    let press = Press::of(name);
    guard.key_down(&press, Role::of_key(&press, false), at)
}

fn repeat(guard: &mut Guard, name: &str, at: f64) -> bool {
    let press = Press {
        repeat: true,
        ..Press::of(name)
    };
    guard.key_down(&press, Role::of_key(&press, false), at)
}

/// A touch of 50 ms.
fn touch(guard: &mut Guard, spot: (f64, f64), role: Role, at: f64) -> bool {
    let counts = guard.pointer_down(FINGER, spot, role, at);
    guard.pointer_up(FINGER, at + 50.0);
    assert_eq!(guard.click_counts(at + 50.0), counts);
    counts
}

fn tap(guard: &mut Guard, spot: (f64, f64), at: f64) -> bool {
    touch(guard, spot, Role::Choose, at)
}

#[test]
fn a_double_tap_buys_once_and_a_later_tap_buys_again() {
    for change in [Change::InPlace, Change::Dialog, Change::Offer] {
        let mut guard = Guard::default();
        assert!(tap(&mut guard, CARD, 0.0));
        guard.change(change, 51.0);
        assert!(!tap(&mut guard, (115.0, 90.0), 200.0), "{change:?}");
        assert!(tap(&mut guard, CARD, 550.0), "{change:?}");
    }
}

#[test]
fn another_key_or_spot_counts_at_once_and_ends_the_burst() {
    let mut guard = Guard::default();
    assert!(tap(&mut guard, CARD, 0.0));
    guard.change(Change::Offer, 51.0);
    assert!(tap(&mut guard, (144.0, 100.0), 52.0));
    assert!(key(&mut guard, "Enter", 110.0));
    guard.change(Change::Offer, 111.0);
    assert!(key(&mut guard, "Right", 112.0));
    assert!(key(&mut guard, "Enter", 113.0));
}

#[test]
fn what_has_not_changed_takes_every_press() {
    let mut guard = Guard::default();
    guard.change(Change::Dialog, 0.0);
    assert!((1..20).all(|count| tap(&mut guard, CARD, f64::from(count) * 60.0)));
    assert!((20..40).all(|count| key(&mut guard, "U", f64::from(count) * 60.0)));
    assert!(repeat(&mut guard, "U", 3000.0));
}

#[test]
fn a_key_pressed_through_an_animation_takes_nothing_that_follows_it() {
    let mut guard = Guard::default();
    assert!(key(&mut guard, "Space", 0.0));
    guard.change(Change::Dialog, 1200.0);
    assert!(!key(&mut guard, "Space", 1400.0));
    assert!(!key(&mut guard, "Space", 1650.0));
    assert!(key(&mut guard, "Space", 1950.0));
}

#[test]
fn a_press_that_is_long_past_is_in_no_burst() {
    let mut guard = Guard::default();
    assert!(key(&mut guard, "1", 0.0));
    guard.change(Change::InPlace, 5000.0);
    assert_eq!(guard.dropping(5000.0), None);
    assert!(key(&mut guard, "1", 5001.0));
}

#[test]
fn a_press_that_is_heard_late_counts_only_for_what_it_saw() {
    let mut guard = Guard::default();
    guard.change(Change::InPlace, 100.0);
    assert!(key(&mut guard, "Up", 97.0));
    assert!(key(&mut guard, "Esc", 98.0));
    assert!(!key(&mut guard, "2", 99.0));
    assert!(!key(&mut guard, "2", 200.0), "the rest of its burst");
}

#[test]
fn a_held_key_stops_at_a_change_until_it_is_pressed_afresh() {
    for name in ["Enter", "Space", "1", "Esc"] {
        let mut guard = Guard::default();
        assert!(key(&mut guard, name, 0.0));
        guard.change(Change::Dialog, 1.0);
        assert!(!repeat(&mut guard, name, 600.0), "{name}");
        assert!(!repeat(&mut guard, name, 9000.0), "{name}");
        assert!(!guard.key_counts(&Press::of(name).code), "its release");
        assert!(key(&mut guard, name, 9400.0), "{name}");
    }
}

#[test]
fn walking_moving_the_focus_and_typing_are_never_slowed() {
    let mut guard = Guard::default();
    for name in ["Up", "W", "Tab"] {
        assert!(key(&mut guard, name, 0.0));
        guard.change(Change::Offer, 1.0);
        assert!(key(&mut guard, name, 2.0) && repeat(&mut guard, name, 3.0));
    }
    let typed = ["1", "Space", "Enter"].map(|name| Role::of_key(&Press::of(name), true));
    assert_eq!(typed, [Role::Steer, Role::Steer, Role::Choose]);
}

#[test]
fn escape_twice_closes_two_dialogs_but_forfeits_no_new_offer() {
    let mut guard = Guard::default();
    assert!(key(&mut guard, "Esc", 0.0));
    guard.change(Change::Dialog, 1.0);
    guard.change(Change::InPlace, 1.0);
    assert!(key(&mut guard, "Esc", 100.0));
    guard.change(Change::Offer, 101.0);
    assert!(!key(&mut guard, "Esc", 200.0));
}

#[test]
fn the_click_of_a_touch_does_not_land_on_what_its_release_opened() {
    let mut guard = Guard::default();
    assert!(tap(&mut guard, CARD, 0.0));
    guard.change(Change::Dialog, 51.0);
    assert!(!guard.click_counts(52.0));
    assert!(guard.click_counts(900.0), "a screen reader's");
}

#[test]
fn a_finger_that_is_down_through_a_change_takes_nothing() {
    let mut guard = Guard::default();
    assert!(guard.pointer_down(FINGER, CARD, Role::Choose, 0.0));
    guard.change(Change::InPlace, 3000.0);
    guard.pointer_up(FINGER, 6000.0);
    assert!(!guard.pointer_counts(FINGER) && !guard.click_counts(6000.0));
    let Some((spot, until)) = guard.dropping(6000.0) else {
        panic!("the burst is over");
    };
    assert_eq!((spot, until), (&Source::Spot(CARD.0, CARD.1), 6300.0));
}

#[test]
fn each_finger_is_judged_by_itself() {
    let mut guard = Guard::default();
    assert!(guard.pointer_down(1, CARD, Role::Choose, 0.0));
    guard.change(Change::InPlace, 10.0);
    assert!(guard.pointer_down(2, (300.0, 100.0), Role::Choose, 20.0));
    assert!(!guard.pointer_counts(1) && guard.pointer_counts(2));
}

#[test]
fn the_d_pad_walks_on_but_takes_no_tap_that_fell_through_a_dialog() {
    let mut guard = Guard::default();
    assert!(touch(&mut guard, CARD, Role::Fixed, 0.0));
    guard.change(Change::InPlace, 51.0);
    assert!(touch(&mut guard, CARD, Role::Fixed, 100.0));
    guard.change(Change::Dialog, 151.0);
    assert!(!tap(&mut guard, CARD, 200.0));
    assert!(tap(&mut guard, CARD, 900.0));
    guard.change(Change::Dialog, 951.0);
    assert!(!touch(&mut guard, CARD, Role::Fixed, 1000.0));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn mashing_counts_up_to_a_change_and_never_after_it(
        gaps in prop::collection::vec(60.0..299.0, 2..200),
        last_blow in any::<prop::sample::Index>(),
        is_by_key in any::<bool>(),
    ) {
        let last_blow = last_blow.index(gaps.len());
        let (mut guard, mut now) = (Guard::default(), 0.0);
        for (count, gap) in gaps.into_iter().enumerate() {
            let counts = match is_by_key {
                true => key(&mut guard, "Enter", now),
                false => tap(&mut guard, CARD, now),
            };
            prop_assert_eq!(counts, count <= last_blow);
            if count == last_blow {
                guard.change(Change::InPlace, now + 55.0);
            }
            now += gap;
        }
    }
}
