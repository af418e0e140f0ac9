//! A browser's settings, and the relays that follow from them.

use signal::{BadNetwork, Network};

#[test]
fn only_a_page_without_a_server_starts_with_the_public_lists() {
    let public = Network::standard(false);
    assert!(public.relays.len() > 1 && public.ice.len() > 1);
    assert_eq!(Network::standard(true), Network::default());
}

#[test]
fn settings_are_kept_as_released() {
    let ice = "\u{feff}TURN:127.0.0.1  ash secret\r\n\r\n";
    let network = Network::read("a.example", ice, true, false).unwrap();
    let saved = r#"{"relays": ["wss://a.example"], "relayOnly": true,
        "ice": [{"urls": ["turn:127.0.0.1"], "username": "ash", "credential": "secret"}]}"#;
    assert_eq!(Network::from_saved(saved), network);
    assert_eq!(Network::from_saved(&network.to_saved()), network);
}

#[test]
fn damaged_settings_never_fall_back_on_the_public_servers() {
    for damaged in ["", "[", r#"{"relays": [7, "nonsense"], "ice": {}}"#] {
        assert_eq!(
            Network::from_saved(damaged),
            Network::default(),
            "{damaged}"
        );
    }
}

#[test]
fn hiding_an_address_needs_turn_from_the_list_or_from_the_server() {
    let hidden = |has_own_server| Network::read("", "stun:a.example", true, has_own_server);
    assert_eq!(hidden(false), Err(BadNetwork::NoTurn));
    assert!(hidden(true).unwrap().privacy().contains("does not see"));
    assert!(
        Network::default()
            .privacy()
            .contains("shows your IP address")
    );
}

#[test]
fn a_servers_relay_joins_the_list_once() {
    let network = Network::read("wss://a.example/den/relay", "", false, false).unwrap();
    assert_eq!(network.relays_with(None), network.relays);
    assert_eq!(
        network.relays_with(Some("https://a.example/den/")),
        network.relays
    );
    assert_eq!(
        network.relays_with(Some("http://b.example:8417")),
        ["wss://a.example/den/relay", "ws://b.example:8417/relay"]
    );
}
