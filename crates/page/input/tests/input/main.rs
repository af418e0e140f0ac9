mod guard;
mod popup;
mod press;
mod slider;

use std::collections::{BTreeMap, BTreeSet};

use input::companion::{BadMessage, Gate, Message, Moment, Report, State, Tap};
use input::pad::{Pad, Push, Reader};
use input::{Bindings, Dashboard, Figure, Gauge, Remote};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn report(state: State, turn: u32) -> Report {
    let dashboard = Dashboard {
        place: "Chamber 2".to_owned(),
        gauges: vec![Gauge::health(3, 12)],
        figures: vec![Figure::new("Score", "ui.trophy", 40)],
        buttons: vec![
            Remote::new("Oracle", "temple.oracle", "H"),
            Remote::choice(0, "Vase", "temple.vase"),
            Remote::new("Undo", "ui.undo", "U").repeating(),
            Remote::new("Restart", "ui.again", "R").enabled(false),
        ],
        ..Dashboard::default()
    };
    let moment = Moment { sitting: 7, turn };
    Report {
        moment,
        state,
        dashboard,
        ..Report::default()
    }
}

fn tap(key: &str, turn: u32) -> Tap {
    Tap {
        moment: Moment { sitting: 7, turn },
        key: key.to_owned(),
    }
}

#[test]
fn a_double_tap_counts_once_whether_or_not_the_answer_came_between() {
    let mut gate = Gate::default();
    assert!(gate.admits(&tap("H", 0), &report(State::Playing, 0), 0.0));
    assert!(!gate.admits(&tap("H", 1), &report(State::Playing, 1), 200.0));
    assert!(!gate.admits(&tap("1", 1), &report(State::Playing, 1), 300.0));
    assert!(!gate.admits(&tap("H", 0), &report(State::Playing, 1), 9000.0));
    assert!(gate.admits(&tap("H", 1), &report(State::Playing, 1), 9001.0));
    assert!(gate.admits(&tap("U", 1), &report(State::Playing, 2), 9002.0));
    assert!(gate.admits(&tap("U", 1), &report(State::Playing, 3), 9003.0));
    assert!(gate.admits(&tap(Tap::PAUSE, 1), &report(State::Playing, 4), 9004.0));
    assert!(!gate.admits(&tap(Tap::RESUME, 4), &report(State::Paused, 4), 9100.0));
}

#[test]
fn only_what_is_on_offer_can_be_tapped() {
    let admits = |key, state| Gate::default().admits(&tap(key, 0), &report(state, 0), 0.0);
    for key in ["R", "F8", "Up", Tap::RESUME] {
        assert!(!admits(key, State::Playing), "{key}");
    }
    for state in [State::Paused, State::Held, State::Over] {
        assert!(!admits("H", state));
    }
    assert!(admits("H", State::Racing) && !admits(Tap::PAUSE, State::Racing));
    assert!(admits(Tap::RESUME, State::Paused));
    let mut reloaded = report(State::Playing, 0);
    reloaded.moment.sitting += 1;
    assert!(!Gate::default().admits(&tap("U", 0), &reloaded, 0.0));
}

#[test]
fn a_message_reads_back_and_a_bad_one_says_why() {
    let message = Message::Report(Box::new(report(State::Racing, 3)));
    let text = message.to_text();
    assert_eq!(Message::from_text(&text), Ok(message));
    assert_eq!(
        Message::from_text(&text.replace("-1 ", "-2 ")),
        Err(BadMessage::Foreign)
    );
    assert_eq!(
        Message::from_text(&text.replace("\"red\"", "\"red);top:0\"")),
        Err(BadMessage::Damaged)
    );
    assert_eq!(
        Message::from_text(&(text + &" ".repeat(20_000))),
        Err(BadMessage::TooLong)
    );
}

#[test]
fn a_dashboard_is_told_in_sentences() {
    assert_eq!(
        report(State::Playing, 0).dashboard.spoken(),
        "Chamber 2. Health 3/12. Score 40."
    );
}

#[test]
fn a_key_that_is_taken_swaps_and_the_menus_keys_stay() {
    let mut bindings = Bindings::default();
    assert!(bindings.bind("P", "e"));
    assert_eq!((bindings.key_for("P"), bindings.key_for("E")), ("E", "P"));
    assert!(bindings.bind("P", " "));
    assert_eq!(
        (bindings.meaning_of("Space"), bindings.meaning_of("E")),
        ("P", "Space")
    );
    for fixed in [
        "Enter", "Escape", "Tab", "ArrowUp", "Shift", "F5", "Dead", "",
    ] {
        assert!(
            !bindings.bind("P", fixed) && !bindings.bind(fixed, "P"),
            "{fixed}"
        );
    }
}

#[test]
fn a_button_presses_once_and_a_direction_repeats() {
    let push = |button, repeat| vec![Push { button, repeat }];
    let (mut reader, still) = (Reader::default(), (0.0, 0.0));
    assert_eq!(reader.read(0.0, 1, still), push(Pad::A, false));
    assert_eq!(reader.read(5000.0, 1, still), []);
    assert_eq!(reader.read(6000.0, 1 << 12, still), push(Pad::Up, false));
    assert_eq!(
        reader.read(6100.0, 1 << 12 | 1 << 14, still),
        [],
        "a roll onto the diagonal"
    );
    assert_eq!(
        reader.read(9000.0, 1 << 12, still),
        push(Pad::Up, true),
        "one, however late"
    );
    assert_eq!(reader.read(9010.0, 1 << 12, still), []);
}

#[test]
fn a_stick_that_drifts_or_trembles_takes_no_step() {
    let mut reader = Reader::default();
    let leans = [0.3, 0.55, f64::NAN, 0.7, 0.5, 0.7, 0.1, 0.7];
    let steps = leans.map(|lean| reader.read(0.0, 0, (lean, 0.2)).len());
    assert_eq!(steps, [0, 0, 0, 1, 0, 0, 0, 1]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_mutated_message_never_panics(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..5)) {
        let mut bytes = Message::Report(Box::new(report(State::Playing, 3))).to_text().into_bytes();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        let _ = Message::from_text(&String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn any_stored_bindings_leave_each_command_a_key(pairs in prop::collection::vec(("[a-eA-E]{0,2}", "[a-eA-E]{0,2}"), 0..12)) {
        let bindings = Bindings::read(&BTreeMap::from_iter(pairs));
        let standard = ["A", "B", "C", "D", "E"];
        prop_assert_eq!(BTreeSet::from(standard.map(|key| bindings.key_for(key))), BTreeSet::from(standard));
        prop_assert_eq!(standard.map(|key| bindings.meaning_of(bindings.key_for(key))), standard);
        prop_assert_eq!(Bindings::read(&bindings.clone().into_stored()), bindings);
    }
}
