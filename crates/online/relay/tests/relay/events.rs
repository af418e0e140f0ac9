//! What the relay passes on, and what it refuses.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use relay::Request;
use serde_json::json;
use signal::{Event, KIND};
use tungstenite::Message;

use crate::support::{LOOPBACK, Server, event, signed};

#[test]
fn an_event_reaches_its_own_room_alone() {
    let server = Server::standard();
    let (mut here, mut elsewhere) = (server.listener("here"), server.listener("elsewhere"));
    let mut sender = server.socket();
    let sent = sender.publish("here", "first");
    sender.publish("elsewhere", "second");
    assert_eq!(here.read(), json!(["EVENT", "here", sent]));
    assert_eq!(elsewhere.hear(), "second");
}

#[test]
fn nothing_is_stored() {
    let server = Server::standard();
    let mut sender = server.socket();
    sender.publish("room", "before");
    let mut late = server.listener("room");
    sender.publish("room", "after");
    assert_eq!(late.hear(), "after");
}

#[test]
fn a_closed_or_replaced_subscription_hears_no_more() {
    let server = Server::standard();
    let mut socket = server.listener("closed");
    socket.send(&json!(["CLOSE", "closed"]));
    socket.subscribe("replaced");
    socket.ask(&json!(["REQ", "replaced", { "#t": ["open"] }]));
    let mut sender = server.socket();
    for room in ["closed", "replaced", "open"] {
        sender.publish(room, room);
    }
    assert_eq!(socket.hear(), "open");
}

#[test]
fn a_bad_event_gets_an_ok_that_names_the_cause_and_is_not_passed_on() {
    let server = Server::standard();
    let (mut listener, mut sender) = (server.listener("room"), server.socket());
    let good = || event("room", "hello");
    let mut unsigned = good().to_json();
    unsigned["sig"].take();
    let no_room = "invalid: the event must name its room in one t tag of at most 64 bytes";
    let well_formed = [
        (
            signed(1, &["room"], ""),
            "blocked: this relay carries only kind 25050, not kind 1",
        ),
        (
            Event {
                sig: event("room", "other").sig,
                ..good()
            },
            "invalid: bad signature",
        ),
        (
            Event {
                content: "other".into(),
                ..good()
            },
            "invalid: the id is not the hash of the event",
        ),
        (
            event("room", &"x".repeat(100_000)),
            "invalid: the event is too large: the limit is 16384 bytes",
        ),
        (signed(KIND, &[], ""), no_room),
        (signed(KIND, &["room", "other"], ""), no_room),
        (event(&"x".repeat(65), ""), no_room),
    ];
    let cases = well_formed
        .into_iter()
        .map(|(event, cause)| (event.to_json(), cause));
    for (event, cause) in
        cases.chain([(unsigned, "invalid: the event's sig is missing or malformed")])
    {
        assert_eq!(
            sender.ask(&json!(["EVENT", event])),
            json!(["OK", event["id"], false, cause])
        );
    }
    sender.publish("room", "at last");
    assert_eq!(listener.hear(), "at last");
}

#[test]
fn an_event_too_large_to_read_still_gets_its_ok() {
    let server = Server::standard();
    let mut socket = server.socket();
    let reply = socket.ask(&json!([
        "EVENT",
        event("room", &"x".repeat(140_000)).to_json()
    ]));
    assert_eq!(
        reply,
        json!([
            "OK",
            "",
            false,
            "invalid: the event is too large: the limit is 16384 bytes"
        ])
    );
    assert_eq!(socket.parting_words(), "the message is too large");
}

#[test]
fn a_bad_subscription_is_closed_with_the_cause() {
    let server = Server::standard();
    let mut socket = server.socket();
    for (filter, cause) in [
        (
            json!({ "kinds": [KIND] }),
            "blocked: a filter must name its room in #t",
        ),
        (
            json!({ "kinds": [1], "#t": ["a"] }),
            "blocked: this relay carries only kind 25050",
        ),
        (
            json!({ "#t": ["a", "b", "c", "d", "e"] }),
            "blocked: a subscription names 1 to 4 rooms",
        ),
        (
            json!({ "#t": "a" }),
            "invalid: the filter's #t is malformed",
        ),
        (json!(7), "invalid: a filter is an object"),
        (
            json!({ "#t": ["a".repeat(2000)] }),
            "invalid: the subscription is too large: the limit is 1024 bytes",
        ),
    ] {
        assert_eq!(
            socket.ask(&json!(["REQ", "id", filter])),
            json!(["CLOSED", "id", cause])
        );
    }
}

#[test]
fn nonsense_gets_a_notice_and_the_socket_goes_on() {
    let server = Server::standard();
    let mut socket = server.socket();
    for (message, cause) in [
        (Message::text("hello"), "not JSON"),
        (Message::text("[".repeat(10_000)), "not JSON"),
        (Message::text("[\"COUNT\"]"), "only EVENT, REQ and CLOSE"),
        (Message::binary(vec![1]), "messages are text"),
    ] {
        socket.0.send(message).unwrap();
        let reply = socket.read();
        assert!(
            reply[0] == "NOTICE" && reply[1].as_str().unwrap().contains(cause),
            "{reply}"
        );
    }
    socket.publish("room", "");
}

#[test]
fn a_plain_request_is_told_what_the_address_is_for() {
    let (head, body) = Server::standard().get("/relay", LOOPBACK);
    assert!(
        head.contains(" 426 ") && body.contains("WebSocket"),
        "{head}"
    );
}

proptest! {
    #![proptest_config(Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn only_a_rooms_events_and_subscriptions_get_through(place in 0..60usize, text in "[\\[\\]{}\",:0-9té]{0,3}") {
        for message in [
            json!(["EVENT", event("room", "").to_json()]),
            json!(["REQ", "id", { "kinds": [KIND], "#t": ["room"], "since": 1_700_000_000 }]),
        ] {
            let mut message = message.to_string();
            let from_the_end = message.len() - 1 - place;
            message.replace_range(from_the_end..=from_the_end, &text);
            match Request::parse(&message) {
                Ok(Request::Publish(event)) => prop_assert!(event.kind == KIND && event.topic().is_some()),
                Ok(Request::Subscribe(_, filters)) => prop_assert!(filters.iter().all(|one| !one.topics.is_empty())),
                Ok(Request::Close(_)) | Err(_) => {}
            }
        }
    }
}
