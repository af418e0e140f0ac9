//! The way that a link is to take, on the advice of the page's server.

use serde_json::Value;
use signal::{Advice, Network, Route};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

use crate::browser::window;

const FETCH_PATIENCE_MILLIS: u32 = 3_000;

/// The settings that one link goes by.
#[derive(Clone)]
pub struct Setup {
    pub network: Network,
    /// The base URL, with no slash at its end, of the server that has a say on hiding addresses.
    pub adviser: Option<String>,
}

impl Setup {
    /// Asks the server anew each time, since its TURN credentials are short-lived.
    pub(crate) async fn route(self) -> Route {
        let advice = match &self.adviser {
            Some(base) => {
                let answer = fetch_json(&format!("{base}/api/v1/ice")).await;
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
