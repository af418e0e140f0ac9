//! Deadlines and typing, on the engine's toy game, whose every action and moment is known.

#[path = "../../../crates/core/engine/tests/engine/toy.rs"]
mod toy;

use std::io::{self, BufReader, Cursor};

use engine::{Millis, Move, Options, Seed};
use serde_json::{Value, json};

use super::{Opener, json, text, typed};
use crate::gym::Session;
use crate::input::Text;
use crate::runs;
use engine::lean::Detail;

fn start() -> Session {
    Session::new(toy::GAME.start(Seed(1), &Options::default()).unwrap(), None).unwrap()
}

fn typing(lines: &'static str) -> impl Opener {
    move || Ok(Box::new(Cursor::new(lines)) as Text)
}

/// The answers to these lines, without the first turn.
fn answers(lines: &'static str) -> Vec<Value> {
    let mut out = Vec::new();
    json::play(&mut start(), Detail::Full, typing(lines), &mut out).unwrap();
    let values = serde_json::Deserializer::from_slice(&out).into_iter();
    values.skip(1).map(Result::unwrap).collect()
}

#[test]
fn deadlines_act_before_a_later_action() {
    let turn = &answers(r#"{"at":4500,"action":{"climb":1}}"#)[0];
    assert_eq!(
        turn["events"],
        json!(["A candle burns out.", "A candle burns out.", "You climb."])
    );
    assert_eq!(
        (&turn["at"], &turn["deadline"]),
        (&json!(4500), &json!(6000))
    );
}

#[test]
fn a_deadline_that_ends_the_run_is_a_turn() {
    let turn = &answers(r#"{"at":9000,"action":"rest"}"#)[0];
    assert_eq!(turn["outcome"]["cause"], "lost in the dark");
    assert_eq!(turn["actions"], json!([]));
}

#[test]
fn whole_numbers_may_have_a_point() {
    let plain = answers(r#"{"at":50,"action":{"climb":1}}"#);
    assert_eq!(answers(r#"{"action":{"climb":1.0},"at":50.0}"#), plain);
}

#[test]
fn a_bad_action_lets_no_time_pass() {
    let lines = answers("{\"at\":9000,\"action\":{\"climb\":7}}\n\"rest\"");
    assert!(lines[0]["error"].is_string());
    assert_eq!(lines[1..], answers("\"rest\""));
}

#[test]
fn a_time_alone_waits_and_never_runs_backwards() {
    let lines = answers(
        "{\"at\":2500}\n{\"at\":2400}\n{\"at\":2400,\"action\":\"rest\"}\n\"rest\"\n{\"at\":-1}",
    );
    assert_eq!(lines[0]["events"], json!(["A candle burns out."]));
    assert_eq!([&lines[0]["at"], &lines[3]["at"]], [2500, 2500]);
    for (refused, cause) in [(1, "backwards"), (2, "backwards"), (4, "whole number")] {
        let error = lines[refused]["error"].as_str().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn listed_actions_give_the_same_record_wherever_it_stops() {
    let rest = Move::Play(toy::Action::Rest).encode();
    let mut session = start();
    let assert_reproduced = |session: &Session| {
        let lines = runs::action_lines(session.run());
        let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let (mut again, open) = (start(), || Ok(Box::new(Cursor::new(input)) as Text));
        json::play(&mut again, Detail::Full, open, &mut io::sink()).unwrap();
        assert_eq!(again.run().record(), session.run().record());
    };
    session.wait(toy::CANDLE + 5).unwrap();
    assert_reproduced(&session);
    session.act(2 * toy::CANDLE, &rest).unwrap();
    assert_reproduced(&session);
    session.wait(Millis::MAX).unwrap();
    assert!(session.run().outcome().is_some());
    assert_reproduced(&session);
}

#[test]
fn a_deadline_interrupts_the_prompt() {
    let mut session = start();
    let rest = Move::Play(toy::Action::Rest).encode();
    session.act(3 * toy::CANDLE - 20, &rest).unwrap();
    let (silent, _still_open) = io::pipe().unwrap();
    let open = || Ok(Box::new(BufReader::new(silent)) as Text);
    let mut out = Vec::new();
    text::play(&mut session, open, &mut out).unwrap();
    assert!(
        String::from_utf8(out)
            .unwrap()
            .contains("Lost: lost in the dark.")
    );
}

#[test]
fn actions_are_understood_whole_abbreviated_or_by_shortcut() {
    let session = start();
    let understand =
        |line| typed::understand(session.run(), line).map_err(|error| error.to_string());
    for line in ["climb 2", "CLIMB   2", "c 2", "w", "W", "2"] {
        assert_eq!(
            understand(line),
            Ok(Move::Play(toy::Action::Climb(2)).encode()),
            "{line}"
        );
    }
    assert_eq!(
        understand("cl").unwrap_err(),
        "Which one? climb 1, climb 2 [w]"
    );
    assert_eq!(understand("Give Up"), Ok(Move::<()>::GiveUp.encode()));
    for line in ["g", "give", "up", "climb 3", "rest now", ","] {
        assert!(
            understand(line).unwrap_err().contains("is not an action"),
            "{line}"
        );
    }
}

#[test]
fn a_refused_shortcut_gets_the_games_reason() {
    let mut out = Vec::new();
    text::play(&mut start(), typing("w\nw\n"), &mut out).unwrap();
    assert!(String::from_utf8(out).unwrap().contains("That is too far."));
}
