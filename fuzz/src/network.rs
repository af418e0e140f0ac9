//! What rivals, relays and other windows send.

use catalog::GAMES;
use engine::{AnyGame, Options};
use input::companion;
use race::{COUNTDOWN, Instant, Race, Terms};
use relay::Request;
use signal::wire::{self, Reply};
use signal::{Attempt, Body, Candidate, Description, Event, Handshake, Letter, Mailbox};
use signal::{Pasted, Role, Room, Seat, servers};

use crate::{Target, frames, texts};

const MILLIS_A_UNIT: Instant = 250;
const EXAMPLE_MOVES: usize = 12;

/// A host's messages to a guest who is always ready, as [`frames`].
pub const PEERS: Target = Target {
    name: "peers",
    feed: hear_host,
    examples: || GAMES.iter().map(|game| honest_host(*game)).collect(),
};

/// A message to the relay, or from one.
pub const RELAYS: Target = Target {
    name: "relays",
    feed: read_relay_message,
    examples: || {
        let event = knock();
        let passed_on = serde_json::json!(["EVENT", "room", event.to_json()]).to_string();
        texts(&[wire::publish(&event), wire::subscribe("room"), passed_on])
    },
};

/// What is inside an event, given a true seal and signature.
pub const LETTERS: Target = Target {
    name: "letters",
    feed: open_letter,
    examples: || {
        let bodies = [Body::Knock, Body::Offer(offer()), Body::Answer(offer())];
        let versioned = bodies.map(|body| postcard::to_allocvec(&(1u8, letter(body))));
        versioned.into_iter().flatten().collect()
    },
};

/// Whatever is pasted into the lobby, or its settings.
pub const INVITATIONS: Target = Target {
    name: "invitations",
    feed: read_pasted,
    examples: || {
        texts(&[
            Pasted::Invitation(offer()).to_string(),
            format!("https://example.org/#/race/join/{}", room()),
            "wss://example.org/relay".to_owned(),
            "stun:example.org:3478".to_owned(),
        ])
    },
};

pub const COMPANIONS: Target = Target {
    name: "companions",
    feed: |input| companion::Message::from_text(&String::from_utf8_lossy(input)).is_ok(),
    examples: || texts(&[companion::Message::Report(Box::default()).to_text()]),
};

fn racer(terms: Option<Terms>) -> Race {
    let mut race = Race::new(GAMES.to_vec(), "Ada", terms);
    race.link();
    race
}

fn guest_hears(guest: &mut Race, now: Instant, message: &[u8]) -> Vec<Vec<u8>> {
    guest.receive(now, message);
    guest.ready(now, [2; 16]);
    guest.poll(now)
}

fn hear_host(input: &[u8]) -> bool {
    let mut guest = racer(None);
    let mut now = 0;
    for (wait, message) in frames(input) {
        now += Instant::from(wait) * MILLIS_A_UNIT;
        guest_hears(&mut guest, now, message);
    }
    let has_moves = guest
        .heat()
        .is_some_and(|heat| !heat.rival_run().log().is_empty());
    has_moves && guest.ending().is_none()
}

/// What a host sends up to the first moves of a bot's run.
fn honest_host(game: &dyn AnyGame) -> Vec<u8> {
    const WAIT: u8 = 4;
    let mut host = racer(Some(Terms::new(game, &Options::default())));
    let mut guest = racer(None);
    let mut input = Vec::new();
    let mut wait = 0;
    for now in (1..=COUNTDOWN / 1000 + 20).map(|step| step * Instant::from(WAIT) * MILLIS_A_UNIT) {
        wait += WAIT;
        host.ready(now, [1; 16]);
        if let Some(heat) = host.heat().filter(|heat| heat.countdown(now) == 0) {
            let (mut whole, mut run, clock) = (heat.own_run(), heat.own_run(), heat.clock(now));
            whole
                .play_out("careful", Some(2))
                .expect("every game has `careful`");
            let due = whole.log().iter().take_while(|(at, _)| *at <= clock);
            for (at, encoded) in due.skip(run.log().len()).take(EXAMPLE_MOVES) {
                run.act_encoded(at, encoded)
                    .expect("the bot made this move");
            }
            host.follow(&*run, clock);
        }
        for message in host.poll(now) {
            input.extend([std::mem::take(&mut wait), message.len() as u8]);
            input.extend(&message);
            for answer in guest_hears(&mut guest, now, &message) {
                host.receive(now, &answer);
            }
        }
    }
    input
}

fn room() -> Room {
    Room::new(Default::default())
}

fn mailbox(owner: u8) -> Mailbox {
    Mailbox::new(&room(), &[owner; 32], [owner; 32])
}

fn letter(body: Body) -> Letter {
    Letter {
        guest: mailbox(1).public_key(),
        attempt: Attempt::default(),
        body,
    }
}

fn knock() -> Event {
    mailbox(1).seal(&letter(Body::Knock), 0)
}

fn offer() -> Description {
    let sdp = [
        "a=ice-ufrag:abcd",
        "a=ice-pwd:0123456789abcdefghijklmn",
        &format!("a=fingerprint:sha-256 {}", ["AB"; 32].join(":")),
        "a=setup:actpass",
    ];
    let mut offer = Description::from_sdp(&sdp.join("\r\n")).expect("this is an offer");
    let candidate = Candidate::from_sdp("candidate:1 1 udp 1 192.0.2.7 5000 typ host");
    offer.add(candidate.expect("this is a candidate"));
    offer
}

fn read_relay_message(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let is_request = Request::parse(&text).is_ok();
    let is_letter = match Reply::parse(&text) {
        Some(Reply::Event(event)) => mailbox(2).open(&event).is_some(),
        _ => false,
    };
    is_request || is_letter
}

fn open_letter(input: &[u8]) -> bool {
    let event = mailbox(1).seal_bytes(input, 0);
    let mut ours = mailbox(2);
    let Some(letter) = ours.open(&event) else {
        return false;
    };
    if let Body::Offer(description) | Body::Answer(description) = &letter.body {
        let lines = description.to_sdp().lines().count();
        assert_eq!(
            lines,
            offer().to_sdp().lines().count(),
            "a rival adds no line to our SDP"
        );
    }
    for role in [Role::Host, Role::Guest] {
        let mut handshake = Handshake::new(Seat::new(role, [2; 32]), ours.public_key());
        handshake.relay_joined(0);
        handshake.hear(event.pubkey, letter.clone(), 1);
        handshake.tick(60_000);
    }
    true
}

fn read_pasted(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let readings = [
        text.parse::<Pasted>().is_ok(),
        text.parse::<Room>().is_ok(),
        servers::read_relays(&text).is_ok(),
        servers::read_ice_servers(&text).is_ok(),
    ];
    readings.contains(&true)
}
