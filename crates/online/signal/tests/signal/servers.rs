//! The lists of relays, STUN and TURN servers.

use proptest::prelude::*;
use serde_json::{Value, json};
use signal::servers::{BadServer, IceServer, read_ice_servers, read_relays};

use crate::seeded;

#[test]
fn relays_read_as_people_write_them() {
    let typed = "\u{feff}WSS://One.example/\r\n\r\n two.example, http://127.0.0.1:8080/relay;\n\
                 \"wss://one.example\"\tws://[::1]:7";
    let clean = [
        "wss://one.example",
        "wss://two.example",
        "ws://127.0.0.1:8080/relay",
        "ws://[::1]:7",
    ];
    assert_eq!(read_relays(typed).unwrap(), clean);
}

#[test]
fn ice_servers_read_as_people_write_them() {
    let typed =
        "\u{feff}STUN:One.example:3478\r\n\r\n turn://two.example?transport=tcp\tAnn  Pa55/+= \r";
    let servers = read_ice_servers(typed).unwrap();
    let lines: Vec<String> = servers.iter().map(IceServer::to_line).collect();
    assert_eq!(
        lines,
        [
            "stun:one.example:3478",
            "turn:two.example?transport=tcp Ann Pa55/+="
        ]
    );
    let json: Value = servers.iter().map(IceServer::to_json).collect();
    assert_eq!(IceServer::list_from_json(&json), servers);
}

#[test]
fn a_bad_server_is_named() {
    for relay in [
        "relay",
        "ftp://a.example",
        "wss://",
        "wss://a.example:99999",
        "wss://a.example/#x",
    ] {
        assert_eq!(read_relays(relay), Err(BadServer::Relay(relay.into())));
    }
    for (line, cause) in [
        ("a.example:3478", BadServer::Ice("a.example:3478".into())),
        (
            "stun:a.example:0",
            BadServer::Ice("stun:a.example:0".into()),
        ),
        (
            "turn:a.example ann",
            BadServer::NoLogin("turn:a.example".into()),
        ),
        (
            "stun:a.example stun:b.example",
            BadServer::NeedlessLogin("stun:a.example".into()),
        ),
    ] {
        assert_eq!(read_ice_servers(line), Err(cause));
    }
    let nine = |scheme| {
        (0..9)
            .map(|n| format!("{scheme}{n}.example\n"))
            .collect::<String>()
    };
    assert_eq!(read_relays(&nine("wss://")), Err(BadServer::TooMany));
    assert_eq!(read_ice_servers(&nine("stun:")), Err(BadServer::TooMany));
}

#[test]
fn what_a_browser_would_throw_at_is_left_out() {
    let json =
        json!([{ "urls": ["turn:a.example"] }, { "urls": ["nonsense", "stun:b.example"] }, 7]);
    assert_eq!(
        IceServer::list_from_json(&json),
        read_ice_servers("stun:b.example").unwrap()
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_read_reads_the_same_again(
        text in "(wss://|http://|stun:|turn:)?[a-cA.:/?\\[\\]1é]{0,8}( \\PC{1,3} \\PC{1,3})?"
    ) {
        if let Ok(relays) = read_relays(&text) {
            prop_assert_eq!(read_relays(&relays.join("\n")), Ok(relays));
        }
        if let Ok(servers) = read_ice_servers(&text) {
            let lines: Vec<String> = servers.iter().map(IceServer::to_line).collect();
            prop_assert_eq!(read_ice_servers(&lines.join("\n")), Ok(servers));
        }
    }
}
