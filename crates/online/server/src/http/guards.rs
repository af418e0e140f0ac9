//! The checks that turn a request away before it is routed.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use relay::Client;

use crate::api::API_PREFIX;
use crate::app::App;

/// It comes before any preflight is answered. The page that is refused may read why.
pub(super) async fn check_origin(
    State(app): State<Arc<App>>,
    request: Request,
    next: Next,
) -> Response {
    if let Some(guard) = &app.guard
        && let Err(fault) = guard.admit(&request)
    {
        return ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], fault).into_response();
    }
    next.run(request).await
}

pub(super) async fn limit_rate(
    State(app): State<Arc<App>>,
    Extension(Client(client)): Extension<Client>,
    request: Request,
    next: Next,
) -> Response {
    if request.uri().path().starts_with(API_PREFIX)
        && let Err(fault) = app.limits.admit_request(client)
    {
        return fault.into_response();
    }
    next.run(request).await
}
