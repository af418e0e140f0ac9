//! This browser's network settings.
//!
//! They are in `localStorage`, not in the profile: they belong to the device, and hold passwords
//! that should not travel in an exported file.

use leptos::prelude::untrack;
use signal::{Network, Storage};
use signal_web::{Setup, WebStorage};

const KEY: &str = "undercroft:network";

pub fn standard_network() -> Network {
    Network::standard(shell_web::own_server().is_some())
}

pub fn load_network() -> Network {
    match WebStorage::Local.get(KEY) {
        Some(saved) => Network::from_saved(&saved),
        None => standard_network(),
    }
}

/// With `asks_server`, the page's own server says which STUN and TURN servers to use.
pub fn setup(asks_server: bool) -> Setup {
    // An invitation from a file leads to its leaderboard server's page, which may have no other relay.
    let server = shell_web::own_server().or_else(|| untrack(shell_web::server_url));
    let mut network = load_network();
    network.relays = network.relays_with(server.as_deref());
    let adviser = shell_web::own_server().filter(|_| asks_server);
    Setup { network, adviser }
}

/// False if the browser would not store them. The standard ones are not stored, so that they follow updates.
#[must_use]
pub fn save_network(network: &Network) -> bool {
    let saved = (*network != standard_network()).then(|| network.to_saved());
    WebStorage::Local.set(KEY, saved.as_deref())
}

/// What a player should know before they race, given their settings.
pub fn privacy() -> &'static str {
    load_network().privacy()
}
