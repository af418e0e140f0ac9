//! What every request passes on its way in and out: the guards, cross-origin headers, the log and the counts.

use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use relay::Client;

use crate::Fault;
use crate::app::App;

/// Any page may read the API's answers, refusals included. No cookie or address stands for a player.
const CROSS_ORIGIN: [(HeaderName, &str); 3] = [
    (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    (header::ACCESS_CONTROL_EXPOSE_HEADERS, "retry-after"),
    (header::CACHE_CONTROL, "no-store"),
];

const PREFLIGHT: [(&str, &str); 4] = [
    ("access-control-allow-methods", "GET, POST, DELETE"),
    (
        "access-control-allow-headers",
        "authorization, content-type",
    ),
    ("access-control-allow-private-network", "true"),
    ("access-control-max-age", "86400"),
];

pub(super) async fn pass(
    State(app): State<Arc<App>>,
    Extension(Client(client)): Extension<Client>,
    request: Request,
    next: Next,
) -> Response {
    let (started, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let is_api = request.uri().path().starts_with("/api/");
    let is_open = is_api || request.uri().path() == "/healthz";
    let refusal = app
        .guard
        .as_ref()
        .and_then(|guard| guard.admit(&request).err());
    let mut response = if let Some(fault) = refusal {
        fault.into_response()
    } else if is_open && method == Method::OPTIONS {
        (StatusCode::NO_CONTENT, PREFLIGHT).into_response()
    } else if is_api && let Err(fault) = app.limits.admit_request(client) {
        fault.into_response()
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    let no_sniffing = HeaderValue::from_static("nosniff");
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, no_sniffing);
    if is_open {
        headers.extend(CROSS_ORIGIN.map(|(name, value)| (name, HeaderValue::from_static(value))));
    }

    // The route's pattern stands for the path, which is the client's own text and might hold anything.
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    let (status, took) = (response.status(), started.elapsed());
    if app.settings.metrics {
        app.metrics.answered(route, status, took);
    }
    let fault = response.extensions().get::<Fault>();
    macro_rules! log {
        ($level:ident) => {
            tracing::$level!(
                %client,
                %method,
                route,
                status = status.as_u16(),
                micros = took.as_micros() as u64,
                code = fault.map(|fault| tracing::field::debug(fault.code)),
                detail = fault.and_then(|fault| fault.detail.as_deref()),
                "request"
            )
        };
    }
    if status.is_server_error() {
        log!(warn);
    } else if !method.is_safe() || is_api && fault.is_some() {
        log!(info);
    } else {
        log!(debug);
    }
    response
}
