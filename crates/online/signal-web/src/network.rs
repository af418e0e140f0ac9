//! Which relays, STUN and TURN servers this browser uses.
//!
//! The lists are in `localStorage`, not in the profile: they belong to the device, and hold
//! passwords that should not travel in an exported file.

use serde_json::{Value, json};
use signal::servers::{IceServer, read_ice_servers, read_relays};
use signal::{Advice, Route};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response, Storage};

use crate::browser::window;

const KEY: &str = "undercroft:network";
const PUBLIC_RELAYS: &str = include_str!("../content/relays.txt");
const PUBLIC_ICE: &str = include_str!("../content/ice.txt");
const FETCH_PATIENCE_MILLIS: u32 = 3_000;

/// A page that our server has served uses that server's relay and ICE servers as well as these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    pub relays: Vec<String>,
    pub ice: Vec<IceServer>,
    /// Go through TURN alone, which hides the player's address from their rival.
    pub relay_only: bool,
    /// The player has chosen to do without the server's word on hiding addresses. It is never saved.
    pub skips_server: bool,
}

/// The base URL of the server that served this page, with its final slash. Ours links a manifest,
/// which a static host's copy of the exported file lacks.
pub fn own_server() -> Option<String> {
    window()
        .document()?
        .query_selector("link[rel=manifest]")
        .ok()??;
    let location = window().location();
    let address = location.origin().ok()? + &location.pathname().ok()?;
    let (folder, _) = address.rsplit_once('/')?;
    folder.starts_with("http").then(|| format!("{folder}/"))
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Network {
    /// Public servers for a page that has no server of its own, and otherwise none.
    pub fn standard() -> Self {
        let (relays, ice) = match own_server() {
            Some(_) => ("", ""),
            None => (PUBLIC_RELAYS, PUBLIC_ICE),
        };
        Self {
            relays: read_relays(relays).unwrap_or_default(),
            ice: read_ice_servers(ice).unwrap_or_default(),
            relay_only: false,
            skips_server: false,
        }
    }

    pub fn load() -> Self {
        let Some(text) = storage().and_then(|storage| storage.get_item(KEY).ok()?) else {
            return Self::standard();
        };
        // Damaged settings read as empty lists: whoever chose their own may not want the public ones.
        let saved: Value = serde_json::from_str(&text).unwrap_or_default();
        let relays = saved["relays"].as_array().into_iter().flatten();
        Self {
            relays: relays
                .filter_map(|url| read_relays(url.as_str()?).ok()?.pop())
                .collect(),
            ice: IceServer::list_from_json(&saved["ice"]),
            relay_only: saved["relayOnly"] == true,
            skips_server: false,
        }
    }

    /// False if the browser would not store them. The standard ones are not stored, so that they follow updates.
    #[must_use]
    pub fn save(&self) -> bool {
        let Some(storage) = storage() else {
            return false;
        };
        if *self == Self::standard() {
            return storage.remove_item(KEY).is_ok();
        }
        let ice: Value = self.ice.iter().map(IceServer::to_json).collect();
        let saved = json!({ "relays": self.relays, "ice": ice, "relayOnly": self.relay_only });
        storage.set_item(KEY, &saved.to_string()).is_ok()
    }

    /// Adds the relay of the Undercroft server at `base`.
    pub fn add_server(&mut self, base: &str) {
        let relay = base.trim_end_matches('/').replacen("http", "ws", 1) + "/relay";
        if !self.relays.contains(&relay) {
            self.relays.push(relay);
        }
    }

    pub(crate) fn all_relays(&self) -> Vec<String> {
        let mut network = self.clone();
        if let Some(base) = own_server() {
            network.add_server(&base);
        }
        network.relays
    }

    /// Asks our server anew each time, since its TURN credentials are short-lived.
    pub(crate) async fn route(self) -> Route {
        let advice = match own_server().filter(|_| !self.skips_server) {
            Some(base) => {
                let answer = fetch_json(&(base + "api/v1/ice")).await;
                answer.map_or(Advice::Silence, Advice::Answer)
            }
            None => Advice::Unneeded,
        };
        Route::new(&self.ice, self.relay_only, &advice)
    }
}

async fn fetch_json(url: &str) -> Option<Value> {
    let request = RequestInit::new();
    request.set_signal(Some(&AbortSignal::timeout_with_u32(FETCH_PATIENCE_MILLIS)));
    let response = JsFuture::from(window().fetch_with_str_and_init(url, &request))
        .await
        .ok()?;
    let text = JsFuture::from(response.unchecked_into::<Response>().text().ok()?)
        .await
        .ok()?;
    serde_json::from_str(&text.as_string()?).ok()
}
