//! The STUN and TURN servers that pages are told of. The browser tests take the credentials to a real coturn.

use std::time::{SystemTime, UNIX_EPOCH};

use relay::{Ice, Limits, Settings};
use serde_json::{Value, json};

use crate::support::{LOOPBACK, Server};

const PATH: &str = "/api/v1/ice";

fn turn() -> Ice {
    Ice {
        stun: vec!["STUN:stun.example".into()],
        turn: vec!["turn:turn.example:3478?transport=udp".into()],
        turn_secret: Some("the secret\n".into()),
        ..Ice::default()
    }
}

fn issuing(ice: Ice) -> Server {
    let limits = Limits {
        credentials_a_minute: 2,
        ..Limits::default()
    };
    Server::start(Settings {
        ice,
        limits,
        redis: None,
    })
}

fn ask(server: &Server, visitor: &str) -> Value {
    serde_json::from_str(&server.get(PATH, visitor).1).unwrap()
}

#[test]
fn a_server_names_no_ice_servers_unless_told_to_and_then_needs_no_limit() {
    let server = issuing(Ice::default());
    for _ in 0..3 {
        assert_eq!(ask(&server, LOOPBACK)["iceServers"], json!([]));
    }
}

#[test]
fn credentials_are_short_lived_and_show_neither_secret_nor_address() {
    let now = || {
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap()
            .as_secs()
    };
    let (server, before) = (
        issuing(Ice {
            relay_only: true,
            ..turn()
        }),
        now(),
    );
    let (head, body) = server.get(PATH, "192.0.2.1");
    assert!(head.contains("no-store") && !body.contains("secret") && !body.contains("192.0.2.1"));

    let issued: Value = serde_json::from_str(&body).unwrap();
    assert_eq!(issued["relayOnly"], true);
    assert_eq!(
        issued["iceServers"][0],
        json!({ "urls": ["stun:stun.example"] })
    );
    let username = issued["iceServers"][1]["username"].as_str().unwrap();
    let (expiry, user) = username.split_once(':').unwrap();
    assert!((before + 600..=now() + 600).contains(&expiry.parse().unwrap()));
    assert!(ask(&server, "192.0.2.1").to_string().contains(user));
    assert!(!ask(&server, "192.0.2.2").to_string().contains(user));
}

#[test]
fn credentials_are_rate_limited_by_address() {
    let server = issuing(turn());
    let heads = [(); 3].map(|()| server.get(PATH, "192.0.2.1").0);
    assert!(heads[1].contains(" 200 "));
    assert!(heads[2].contains(" 429 ") && heads[2].contains("retry-after: "));
    assert!(server.get(PATH, "192.0.2.2").0.contains(" 200 "));
}

#[test]
fn bad_settings_are_refused_with_the_cause() {
    for (ice, cause) in [
        (
            Ice {
                stun: vec!["turn:a.example".into()],
                ..turn()
            },
            "“turn:a.example” is not a STUN address",
        ),
        (
            Ice {
                turn: vec!["a.example".into()],
                ..turn()
            },
            "“a.example” is not a TURN address",
        ),
        (
            Ice {
                turn_secret: Some(" \n".into()),
                ..turn()
            },
            "needs its secret",
        ),
        (
            Ice {
                turn_seconds: 0,
                ..turn()
            },
            "not 0 seconds",
        ),
        (
            Ice {
                relay_only: true,
                ..Ice::default()
            },
            "no TURN server is named",
        ),
    ] {
        let error = ice.check().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_secret_in_the_sample_settings_is_refused() {
    let mut lines = include_str!("../../../../../docs/turnserver.conf").lines();
    let sample = lines.find_map(|line| line.strip_prefix("static-auth-secret="));
    let ice = Ice {
        turn_secret: Some(format!("{}\n", sample.unwrap())),
        ..turn()
    };
    let error = ice.check().unwrap_err().to_string();
    assert!(error.contains("the sample one"), "{error}");
}
