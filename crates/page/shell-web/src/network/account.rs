//! Who the player is to the server in use: a name, a secret key, and their consent.

use leptos::prelude::*;
use profile::Account;
use ranking::clean_name;
use ui::settings;

use super::server::server_url;
use crate::storage::Store;

/// An empty account if there is no server, or the player is new to it. Tracked.
pub fn with<T>(store: Store, look: impl FnOnce(&Account) -> T) -> T {
    let server = server_url();
    store.with(|profile| {
        let account = server.and_then(|server| profile.online.account(&server));
        look(account.unwrap_or(&Account::default()))
    })
}

pub fn update(store: Store, change: impl FnOnce(&mut Account)) {
    if let Some(server) = untrack(server_url) {
        store.update(|profile| change(profile.online.account_mut(&server)));
    }
}

/// Leaves a key that names no server with the one in use as its profile is loaded or imported.
pub fn keep_bound(store: Store) {
    Effect::new(move || {
        if store.with(|profile| profile.online.is_unbound()) {
            let server = untrack(server_url);
            store.update(|profile| profile.online.bind(server.as_deref()));
        }
    });
}

/// The player's key, if they have joined. Without it nothing of theirs can be sent. Tracked.
pub fn key(store: Store) -> Option<String> {
    with(store, |account| {
        account.has_joined().then(|| account.key.clone())
    })
}

/// Tracked.
pub fn name() -> String {
    settings::signal().with(|settings| clean_name(&settings.name).unwrap_or("Nameless").to_owned())
}

/// Fit for a key.
pub fn random_bits() -> u128 {
    let mut bytes = [0; 16];
    let crypto = window().crypto();
    (crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)))
        .expect("every browser that runs WebAssembly has random numbers");
    u128::from_be_bytes(bytes)
}
