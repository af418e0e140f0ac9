//! Signed events, the letters sealed in them, and the messages that carry them.

use std::sync::LazyLock;

use data_encoding::BASE64;
use proptest::prelude::*;
use serde_json::{Value, json};
use signal::wire::{self, Filter, MAX_MESSAGE_BYTES, Reply};
use signal::{Attempt, BadEvent, Body, Event, Identity, KIND, Letter, Mailbox, Room};

use crate::{candidate, description, room, seeded};

/// Signed by the `@noble/curves` package, with a secret of 32 sevens and no auxiliary randomness.
static NOBLE: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("noble-event.json")).unwrap());

fn mailbox(room_number: u8, player: u8) -> Mailbox {
    Mailbox::new(&room(room_number), &[player; 32], [player; 32])
}

fn letter(body: Body) -> Letter {
    Letter {
        guest: [2; 32],
        attempt: Attempt::default(),
        body,
    }
}

#[test]
fn events_are_signed_as_another_implementation_signs_them() {
    let theirs = Event::from_json(&NOBLE).unwrap();
    assert_eq!(theirs.verify(), Ok(()));
    let ours = Identity::new(&[7; 32]).sign(theirs.created_at, KIND, theirs.tags, theirs.content);
    assert_eq!(ours.to_json(), *NOBLE);
}

#[test]
fn an_altered_event_fails_with_its_cause() {
    for (field, value, cause) in [
        ("content", json!("other"), BadEvent::Id),
        ("created_at", json!(1), BadEvent::Id),
        ("sig", json!("1".repeat(128)), BadEvent::Signature),
        ("sig", json!("0".repeat(128)), BadEvent::Signature),
        ("sig", json!("12"), BadEvent::Field("sig")),
        ("tags", json!([["t", 1]]), BadEvent::Field("tags")),
        ("kind", json!("25050"), BadEvent::Field("kind")),
    ] {
        let mut json = NOBLE.clone();
        json[field] = value;
        assert_eq!(
            Event::from_json(&json).and_then(|event| event.verify()),
            Err(cause)
        );
    }
}

#[test]
fn any_secret_gives_an_identity() {
    for secret in [[0; 32], [255; 32]] {
        let event = Identity::new(&secret).sign(0, KIND, Vec::new(), String::new());
        assert_eq!(event.verify(), Ok(()));
    }
}

/// Were it to change, two versions would wait in different rooms and never learn why.
#[test]
fn a_rooms_hash_is_fixed() {
    let room: Room = "0000-0000-0000".parse().unwrap();
    assert_eq!(
        Mailbox::new(&room, &[1; 32], [1; 32]).topic(),
        "b0d227a4ec8a37311603652a64d03ab7b94779efcdfe82bb165ac93710cdd839"
    );
}

#[test]
fn a_letter_is_read_once_and_only_in_its_room() {
    let (mut host, mut guest) = (mailbox(1, 1), mailbox(1, 2));
    let offer = letter(Body::Offer(description("hostufrag")));
    let event = host.seal(&offer, 9);
    assert_eq!((event.kind, event.topic()), (25050, Some(guest.topic())));
    let content = BASE64.decode(event.content.as_bytes()).unwrap();
    assert!(!String::from_utf8_lossy(&content).contains("hostufrag"));
    assert_ne!(
        host.seal(&offer, 9).content,
        event.content,
        "a nonce is used once"
    );

    assert_eq!(host.open(&event), None, "our own");
    assert_eq!(mailbox(2, 2).open(&event), None, "another room's");
    assert_eq!(guest.open(&event), Some(offer));
    assert_eq!(guest.open(&event), None, "a second relay's copy");
}

#[test]
fn a_forged_copy_is_ignored_and_does_not_hide_the_real_one() {
    let mut guest = mailbox(1, 2);
    let real = mailbox(1, 1).seal(&letter(Body::Full), 9);
    let signed_again =
        Identity::new(&[3; 32]).sign(9, KIND, real.tags.clone(), real.content.clone());
    assert_eq!(guest.open(&signed_again), None);
    assert_eq!(
        guest.open(&Event {
            sig: [1; 64],
            ..real.clone()
        }),
        None
    );
    assert!(guest.open(&real).is_some());
}

#[test]
fn another_versions_letter_is_known_for_one() {
    let (mut host, mut guest) = (mailbox(1, 1), mailbox(1, 2));
    let mut read = |plain: &[u8]| {
        guest
            .open(&host.seal_bytes(plain, 9))
            .map(|letter| letter.body)
    };
    assert_eq!(read(&[2, 9, 9]), Some(Body::Unreadable));
    assert_eq!(read(&[1, 9, 9]), None);
    assert_eq!(read(&[]), None);
}

#[test]
fn the_largest_offer_is_under_two_kilobytes() {
    let mut offer = description("12345678");
    for port in 60_000..60_010 {
        for kind in ["host", "srflx", "relay"] {
            let line = format!("candidate:1 1 udp 1 2001:db8::7 {port} typ {kind}");
            offer.add(signal::Candidate::from_sdp(&line).unwrap());
        }
    }
    assert!(!offer.add(candidate(1)));
    let event = mailbox(1, 1).seal(&letter(Body::Offer(offer)), 1_700_000_000);
    assert!(wire::publish(&event).len() < 2000);
}

#[test]
fn a_relays_replies_are_read() {
    let event = Box::new(Event::from_json(&NOBLE).unwrap());
    for (message, reply) in [
        (json!(["EVENT", "room", *NOBLE]), Some(Reply::Event(event))),
        (json!(["EOSE", "room"]), Some(Reply::Listening)),
        (json!(["OK", "id", true, ""]), Some(Reply::Accepted)),
        (
            json!(["OK", "id", false, "x".repeat(500)]),
            Some(Reply::Refused("x".repeat(120))),
        ),
        (
            json!(["CLOSED", "room", "blocked"]),
            Some(Reply::Closed("blocked".into())),
        ),
        (json!(["AUTH", "challenge"]), None),
        (json!(["EOSE", "x".repeat(MAX_MESSAGE_BYTES)]), None),
        (json!({ "EVENT": 1 }), None),
    ] {
        assert_eq!(Reply::parse(&message.to_string()), reply);
    }
}

#[test]
fn every_part_of_a_filter_must_match() {
    let event = Event::from_json(&NOBLE).unwrap();
    for (name, matching, other) in [
        ("#t", json!(["hall", "room"]), json!(["hall"])),
        ("#x", json!(["a"]), json!(["b"])),
        ("ids", json!([NOBLE["id"]]), json!([])),
        ("authors", json!([NOBLE["pubkey"]]), json!([NOBLE["id"]])),
        (
            "since",
            json!(event.created_at),
            json!(event.created_at + 1),
        ),
        (
            "until",
            json!(event.created_at),
            json!(event.created_at - 1),
        ),
    ] {
        let matches = |value| {
            let mut filter = json!({ "#t": ["room"], "limit": 0 });
            filter[name] = value;
            Filter::from_json(&filter).unwrap().matches(&event, &NOBLE)
        };
        assert!(matches(matching) && !matches(other), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_altered_message_never_gives_another_valid_event(place in 0..330usize, text in "\\PC{0,3}") {
        let mut message: Vec<char> = json!(["EVENT", "room", *NOBLE]).to_string().chars().collect();
        message.splice(place..=place, text.chars());
        if let Some(Reply::Event(event)) = Reply::parse(&String::from_iter(message)) {
            prop_assert!(event.verify().is_err() || event.to_json() == *NOBLE);
        }
    }
}
