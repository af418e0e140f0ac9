use serde_json::json;
use signal::servers::read_ice_servers;
use signal::{Advice, Route};

fn policy(route: &Route) -> String {
    let policy = &route.to_json()["iceTransportPolicy"];
    policy.as_str().unwrap().to_owned()
}

#[test]
fn an_address_is_shown_only_if_neither_the_server_nor_the_player_may_object() {
    let says = |relay_only| Advice::Answer(json!({ "iceServers": [], "relayOnly": relay_only }));
    let cases = [
        (Advice::Unneeded, "all", false),
        (says(false), "all", false),
        (says(true), "relay", false),
        (Advice::Answer(json!({ "error": "busy" })), "relay", true),
        (Advice::Silence, "relay", true),
    ];
    for (advice, expected, lacks_server) in cases {
        let route = Route::new(&[], false, &advice);
        assert_eq!(policy(&route), expected);
        assert_eq!(route.lacks_server(), lacks_server);
        assert_eq!(policy(&Route::new(&[], true, &advice)), "relay");
    }
}

#[test]
fn the_players_own_turn_server_needs_no_answer() {
    let own = read_ice_servers("turn:example.org ash secret").unwrap();
    let route = Route::new(&own, false, &Advice::Silence);
    assert_eq!(
        (policy(&route).as_str(), route.lacks_server()),
        ("relay", false)
    );
}
