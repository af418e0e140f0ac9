//! Reading a request's body and its key.

use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use ranking::api::Code;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::app::App;
use crate::fault::Answer;
use crate::{Fault, Id, MAX_BODY_BYTES};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A JSON body, whatever type the request gives it: `curl -d` calls everything a form.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = Fault;

    async fn from_request(request: Request, app: &Arc<App>) -> Answer<Self> {
        let body = request.into_body();
        if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
            return Err(too_large());
        }
        let patience = app.settings.client_timeout;
        match timeout(patience, Limited::new(body, MAX_BODY_BYTES).collect()).await {
            Ok(Ok(whole)) => read_json(&whole.to_bytes()).map(Self),
            Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
            Ok(Err(_)) => Err(Fault::new(Code::BadRequest, "the body is cut short")),
            Err(_) => {
                let cause = format!("the body did not arrive within {patience:?}");
                Err(Fault::new(Code::TimedOut, cause))
            }
        }
    }
}

pub(super) fn too_large() -> Fault {
    let kibibytes = MAX_BODY_BYTES / 1024;
    let cause = format!("the request is too large: the limit is {kibibytes} KiB");
    Fault::new(Code::TooLarge, cause)
}

/// Reads a request's body, which must be one JSON object.
pub fn read_json<T: DeserializeOwned>(body: &[u8]) -> Result<T, Fault> {
    let body = body.strip_prefix(BYTE_ORDER_MARK).unwrap_or(body);
    let bad = |cause: &str| Fault::new(Code::BadRequest, format!("the body {cause}"));
    // Serde would also take the fields in order from an array.
    if !body.trim_ascii_start().starts_with(b"{") {
        return Err(bad("is not JSON: it must be one object, in UTF-8"));
    }
    serde_json::from_slice(body).map_err(|error| {
        if error.is_data() {
            bad(&format!("does not fit this request: {error}"))
        } else {
            bad(&format!("is not JSON: {error}"))
        }
    })
}

pub(super) fn player_with(key: &str) -> Answer<Id> {
    Id::of_key(key).map_err(|cause| Fault::new(Code::BadKey, format!("the key is bad: {cause}")))
}

/// The player whose key is in `Authorization: Bearer KEY`, if there is one. Other schemes are a proxy's business.
pub(super) struct Asker(pub Option<Id>);

impl<S: Sync> FromRequestParts<S> for Asker {
    type Rejection = Fault;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Answer<Self> {
        match request.headers.typed_get::<Authorization<Bearer>>() {
            Some(bearer) => Ok(Self(Some(player_with(bearer.token())?))),
            None => Ok(Self(None)),
        }
    }
}

impl Asker {
    pub(super) fn required(&self) -> Answer<Id> {
        let cause = "this needs the player's key, as `Authorization: Bearer KEY`";
        self.0.ok_or_else(|| Fault::new(Code::BadKey, cause))
    }
}
