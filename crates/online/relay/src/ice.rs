//! The STUN and TURN servers that pages should use, with short-lived TURN credentials.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use data_encoding::{BASE64, HEXLOWER};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha1::Sha1;
use signal::servers::ice_url;

use crate::limits::client_network;
use crate::{BadSettings, Client, Shared};

const LONGEST_SECONDS: u64 = 24 * 60 * 60;
/// As in `docs/turnserver.conf`.
const SAMPLE_SECRET: &str = "CHANGE-ME";

#[derive(Clone)]
pub struct Ice {
    pub stun: Vec<String>,
    pub turn: Vec<String>,
    /// coturn's `static-auth-secret`.
    pub turn_secret: Option<String>,
    /// How long credentials can be used to begin a link. One that has begun outlives them.
    pub turn_seconds: u64,
    /// Has pages go through TURN alone, so that racers never see each other's addresses.
    pub relay_only: bool,
}

impl Default for Ice {
    fn default() -> Self {
        Self {
            stun: Vec::new(),
            turn: Vec::new(),
            turn_secret: None,
            turn_seconds: 600,
            relay_only: false,
        }
    }
}

impl Ice {
    pub fn check(&self) -> Result<(), BadSettings> {
        self.tidied().map(drop)
    }

    /// With each address in the form that browsers take.
    pub(crate) fn tidied(&self) -> Result<Self, BadSettings> {
        let tidy = |urls: &[String], scheme, fault: fn(String) -> BadSettings| {
            let tidy_one = |url: &String| {
                let tidied = ice_url(url).ok().filter(|url| url.starts_with(scheme));
                tidied.ok_or_else(|| fault(url.clone()))
            };
            urls.iter().map(tidy_one).collect::<Result<Vec<_>, _>>()
        };
        // A secret that is read from a file often ends in a line break.
        let secret = self
            .turn_secret
            .as_deref()
            .map(str::trim)
            .filter(|secret| !secret.is_empty());
        let ice = Self {
            stun: tidy(&self.stun, "stun", BadSettings::Stun)?,
            turn: tidy(&self.turn, "turn", BadSettings::Turn)?,
            turn_secret: secret.map(str::to_owned),
            ..*self
        };
        if !ice.turn.is_empty() && ice.turn_secret.is_none() {
            Err(BadSettings::NoSecret)
        } else if secret.is_some_and(|secret| secret.eq_ignore_ascii_case(SAMPLE_SECRET)) {
            Err(BadSettings::SampleSecret)
        } else if ice.turn.is_empty() && ice.relay_only {
            Err(BadSettings::NoTurn)
        } else if !(1..=LONGEST_SECONDS).contains(&ice.turn_seconds) {
            Err(BadSettings::Lifetime(ice.turn_seconds))
        } else {
            Ok(ice)
        }
    }

    /// Credentials follow the "TURN REST API" scheme, so the TURN server needs only the secret to check them.
    fn issue(&self, client: Client, unix_seconds: u64) -> Value {
        let mut servers = Vec::new();
        if !self.stun.is_empty() {
            servers.push(json!({ "urls": self.stun }));
        }
        if let Some(secret) = self.turn_secret.as_ref().filter(|_| !self.turn.is_empty()) {
            // coturn counts its `user-quota` by this part, which stands for the address without showing it.
            let address = format!("address {}", client_network(client.0));
            let user = HEXLOWER.encode(&sign(secret, &address)[..6]);
            let username = format!("{}:{user}", unix_seconds + self.turn_seconds);
            let credential = BASE64.encode(&sign(secret, &username));
            servers
                .push(json!({ "urls": self.turn, "username": username, "credential": credential }));
        }
        json!({ "iceServers": servers, "relayOnly": self.relay_only, "ttl": self.turn_seconds })
    }
}

fn sign(secret: &str, text: &str) -> [u8; 20] {
    let mac =
        Hmac::<Sha1>::new_from_slice(secret.as_bytes()).expect("HMAC takes a key of any length");
    mac.chain_update(text).finalize().into_bytes().into()
}

pub(crate) async fn answer(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
) -> Response {
    if !shared.ice.turn.is_empty()
        && let Err(wait) = shared.limiter.allow_credentials(client.0)
    {
        let retry = [(header::RETRY_AFTER, (wait.as_secs() + 1).to_string())];
        let error =
            Json(json!({ "error": "too many requests for TURN credentials from this address" }));
        return (StatusCode::TOO_MANY_REQUESTS, retry, error).into_response();
    }
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    let issued = Json(shared.ice.issue(client, now.as_secs()));
    ([(header::CACHE_CONTROL, "no-store")], issued).into_response()
}
