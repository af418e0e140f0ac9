//! Requests to the leaderboard server.

use leptos::prelude::*;
use ranking::api::{Code, Failure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestCredentials, RequestInit, Response};

use super::server::server_url;

const USUAL_PATIENCE_MILLIS: u32 = 15_000;

pub struct Call {
    server: Option<String>,
    method: &'static str,
    path: String,
    body: Option<String>,
    key: Option<String>,
    patience_millis: u32,
}

impl Call {
    /// To the server that is in use now, whose key is the one at hand.
    pub fn new(method: &'static str, path: &str) -> Self {
        Self {
            server: untrack(server_url),
            method,
            path: path.to_owned(),
            body: None,
            key: None,
            patience_millis: USUAL_PATIENCE_MILLIS,
        }
    }

    pub fn post(path: &str, body: &impl Serialize) -> Self {
        Self {
            body: serde_json::to_string(body).ok(),
            ..Self::new("POST", path)
        }
    }

    pub fn to(self, server: &str) -> Self {
        let server = Some(server.to_owned());
        Self { server, ..self }
    }

    pub fn with_key(self, key: Option<String>) -> Self {
        Self { key, ..self }
    }

    pub fn within(self, patience_millis: u32) -> Self {
        Self {
            patience_millis,
            ..self
        }
    }

    pub async fn answer<T: DeserializeOwned>(self) -> Result<T, Failure> {
        serde_json::from_str(&self.send().await?).map_err(|_| not_ours())
    }

    /// The body of a successful answer. Whatever is not the server's own refusal is a temporary failure.
    pub async fn send(self) -> Result<String, Failure> {
        let server = self.server.as_ref();
        let server = server.ok_or_else(|| unavailable("No server is set."))?;
        match self.fetch(server).await {
            Ok((true, body)) => Ok(body),
            Ok((false, body)) => Err(serde_json::from_str(&body).unwrap_or_else(|_| not_ours())),
            Err(_) => Err(unavailable("The server cannot be reached.")),
        }
    }

    async fn fetch(&self, server: &str) -> Result<(bool, String), JsValue> {
        let (request, headers) = (RequestInit::new(), Headers::new()?);
        request.set_method(self.method);
        request.set_credentials(RequestCredentials::Omit);
        request.set_signal(Some(&AbortSignal::timeout_with_u32(self.patience_millis)));
        if let Some(body) = &self.body {
            headers.set("content-type", "application/json")?;
            request.set_body(&body.into());
        }
        if let Some(key) = &self.key {
            headers.set("authorization", &format!("Bearer {key}"))?;
        }
        request.set_headers(&headers);
        let sent = window().fetch_with_str_and_init(&format!("{server}{}", self.path), &request);
        let response: Response = JsFuture::from(sent).await?.unchecked_into();
        let body = JsFuture::from(response.text()?).await?;
        Ok((response.ok(), body.as_string().unwrap_or_default()))
    }
}

fn not_ours() -> Failure {
    unavailable("What answers at that address is not an Undercroft server.")
}

fn unavailable(cause: &str) -> Failure {
    Failure {
        error: cause.to_owned(),
        code: Code::Unavailable,
    }
}
