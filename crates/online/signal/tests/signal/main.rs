//! The signalling protocol, with no network.

mod codes;
mod events;
mod handshake;
mod links;
mod network;
mod relays;
mod route;
mod servers;

use proptest::test_runner::{Config, RngSeed};
use signal::{Candidate, Description, Room};

fn seeded() -> Config {
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn room(number: u8) -> Room {
    Room::new(std::array::from_fn(|place| {
        number.wrapping_mul(place as u8 + 1)
    }))
}

fn sdp(ufrag: &str) -> String {
    let fingerprint = ["AB"; 32].join(":");
    format!(
        "v=0\r\n\
         m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n\
         a=ice-ufrag:{ufrag}\r\n\
         a=ice-pwd:0123456789abcdefghij+/kl\r\n\
         a=fingerprint:sha-256 {fingerprint}\r\n\
         a=setup:actpass\r\n"
    )
}

fn candidate(port: u16) -> Candidate {
    Candidate::from_sdp(&format!("candidate:1 1 udp 1 192.0.2.7 {port} typ host")).unwrap()
}

fn description(ufrag: &str) -> Description {
    let mut description = Description::from_sdp(&sdp(ufrag)).unwrap();
    description.add(candidate(5000));
    description
}
