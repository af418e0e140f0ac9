//! Any page may read the API's answers, refusals included. No cookie or address stands for a player.

use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use headers::{CacheControl, HeaderMapExt};
use tower::{Layer, ServiceExt};
use tower_http::cors::{Any, CorsLayer};

use crate::api::API_PREFIX;

const PREFLIGHT_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) fn policy() -> CorsLayer {
    CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .allow_private_network(true)
        .expose_headers([header::RETRY_AFTER])
        .max_age(PREFLIGHT_LIFETIME)
}

/// It goes by the path and not the route, so that a page can also read that a path is unknown.
pub(super) async fn open_api(
    State(policy): State<CorsLayer>,
    request: Request,
    next: Next,
) -> Response {
    let path = request.uri().path();
    if !path.starts_with(API_PREFIX) && path != "/healthz" {
        return next.run(request).await;
    }
    let is_preflight = request.method() == Method::OPTIONS;
    let Ok(mut response) = policy.layer(next).oneshot(request).await;
    if is_preflight {
        *response.status_mut() = StatusCode::NO_CONTENT;
    }
    let no_store = CacheControl::new().with_no_store();
    response.headers_mut().typed_insert(no_store);
    response
}
