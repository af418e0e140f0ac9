//! This browser's network settings, and the server that served the page.
//!
//! The settings are in `localStorage`, not in the profile: they belong to the device, and hold
//! passwords that should not travel in an exported file.

use serde_json::Value;
use signal::{Advice, Network, Route, Storage};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

use crate::browser::window;
use crate::storage::WebStorage;

const KEY: &str = "undercroft:network";
const FETCH_PATIENCE_MILLIS: u32 = 3_000;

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

pub fn standard_network() -> Network {
    Network::standard(own_server().is_some())
}

pub fn load_network() -> Network {
    match WebStorage::Local.get(KEY) {
        Some(saved) => Network::from_saved(&saved),
        None => standard_network(),
    }
}

/// False if the browser would not store them. The standard ones are not stored, so that they follow updates.
#[must_use]
pub fn save_network(network: &Network) -> bool {
    let saved = (*network != standard_network()).then(|| network.to_saved());
    WebStorage::Local.set(KEY, saved.as_deref())
}

/// The settings that one link goes by.
#[derive(Clone)]
pub struct Setup {
    pub network: Network,
    /// The player has chosen to do without the server's word on hiding addresses.
    pub skips_server: bool,
}

impl Setup {
    /// Asks our server anew each time, since its TURN credentials are short-lived.
    pub(crate) async fn route(self) -> Route {
        let advice = match own_server().filter(|_| !self.skips_server) {
            Some(base) => {
                let answer = fetch_json(&(base + "api/v1/ice")).await;
                answer.map_or(Advice::Silence, Advice::Answer)
            }
            None => Advice::Unneeded,
        };
        self.network.route(&advice)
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
