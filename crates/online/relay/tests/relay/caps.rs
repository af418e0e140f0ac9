//! The limits on rates, sockets and subscriptions.

use std::time::Duration;

use relay::Limits;
use serde_json::json;

use crate::support::{Server, Socket, event, wait_until};

const SLOW_DOWN: &str = "rate-limited: too many messages; slow down";

/// One message a second, and four at once.
fn strict() -> Server {
    Server::limited(Limits {
        messages_a_second: 1,
        ..Limits::default()
    })
}

#[test]
fn a_flood_gets_oks_that_name_it_and_others_are_still_served() {
    let server = strict();
    let (mut listener, mut flooder) = (server.listener("room"), server.socket());
    let event = event("room", "flood").to_json();
    let replies: Vec<_> = (0..40)
        .map(|_| flooder.ask(&json!(["EVENT", event])))
        .collect();
    let refusal = json!(["OK", event["id"], false, SLOW_DOWN]);
    let accepted = replies.iter().filter(|reply| **reply != refusal).count();
    assert!((4..20).contains(&accepted), "{accepted} were accepted");

    server.socket().publish("room", "calm");
    for _ in 0..accepted {
        assert_eq!(listener.hear(), "flood");
    }
    assert_eq!(listener.hear(), "calm");
}

#[test]
fn a_flood_that_goes_on_loses_its_socket() {
    let server = strict();
    let mut socket = server.socket();
    for _ in 0..1100 {
        socket.send(&json!([]));
    }
    assert_eq!(socket.parting_words(), "rate-limited: too many messages");
}

#[test]
fn new_sockets_do_not_renew_an_addresss_allowance() {
    let server = strict();
    let is_slowed = |socket: &mut Socket| (0..4).any(|_| socket.ask(&json!([]))[1] == SLOW_DOWN);
    wait_until("the address is slowed", || {
        (0..16).any(|_| is_slowed(&mut server.socket_as("192.0.2.1").unwrap()))
    });
    assert!(!is_slowed(&mut server.socket_as("192.0.2.2").unwrap()));
}

#[test]
fn sockets_are_capped_and_a_place_comes_free_again() {
    let server = Server::limited(Limits {
        sockets: 2,
        ..Limits::default()
    });
    let (first, _second) = (server.socket(), server.socket());
    assert_eq!(server.socket_as("192.0.2.1").err(), Some(503));
    drop(first);
    wait_until("a socket has gone", || server.relay.sockets() == 1);
    assert!(server.socket_as("192.0.2.1").is_ok());
}

#[test]
fn sockets_are_capped_for_each_network_but_loopback() {
    let server = Server::limited(Limits {
        sockets_per_address: 1,
        ..Limits::default()
    });
    let _held = [
        "192.0.2.1",
        "2001:db8::1",
        "2001:db8:0:1::1",
        "127.0.0.1",
        "127.0.0.1",
    ]
    .map(|visitor| server.socket_as(visitor).unwrap());
    for visitor in ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::2"] {
        assert_eq!(server.socket_as(visitor).err(), Some(429), "{visitor}");
    }
}

#[test]
fn a_sockets_subscriptions_are_capped() {
    let server = Server::standard();
    let mut socket = server.socket();
    for room in ["1", "2", "3", "4", "5", "6", "7", "8", "8"] {
        assert_eq!(socket.subscribe(room), json!(["EOSE", room]));
    }
    let refusal = json!([
        "CLOSED",
        "9",
        "blocked: too many subscriptions: a socket may have 8"
    ]);
    assert_eq!(socket.subscribe("9"), refusal);
    socket.send(&json!(["CLOSE", "1"]));
    assert_eq!(socket.subscribe("9"), json!(["EOSE", "9"]));
}

#[test]
fn a_rooms_listeners_are_capped_until_one_leaves() {
    let server = Server::standard();
    let mut listeners: Vec<Socket> = (0..32).map(|_| server.listener("room")).collect();
    let mut late = server.socket();
    assert_eq!(
        late.subscribe("room")[2],
        "blocked: too many listeners: a room may have 32"
    );
    listeners.pop();
    wait_until("a listener has left", || {
        server.socket().subscribe("room")[0] == "EOSE"
    });
}

#[test]
fn an_idle_socket_is_closed_and_one_that_waits_in_a_room_is_kept() {
    let server = Server::limited(Limits {
        quiet: Duration::from_millis(700),
        ..Limits::default()
    });
    let (mut waiting, mut idle) = (server.listener("room"), server.socket());
    std::thread::scope(|scope| {
        // Reading answers the pings.
        let heard = scope.spawn(|| waiting.hear());
        assert_eq!(idle.parting_words(), "idle");
        std::thread::sleep(Duration::from_millis(800));
        server.socket().publish("room", "still there");
        assert_eq!(heard.join().unwrap(), "still there");
    });
}

#[test]
fn sockets_are_told_when_the_server_stops() {
    let server = Server::standard();
    let mut socket = server.listener("room");
    server.relay.close();
    assert_eq!(socket.parting_words(), "the server is stopping");
}
