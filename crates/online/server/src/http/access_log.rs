//! Logging and counting each request.

use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::{MatchedPath, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use relay::Client;

use crate::Fault;
use crate::api::API_PREFIX;
use crate::app::App;

pub(super) async fn record(
    State(app): State<Arc<App>>,
    Extension(Client(client)): Extension<Client>,
    request: Request,
    next: Next,
) -> Response {
    let (started, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let is_api = request.uri().path().starts_with(API_PREFIX);
    let response = next.run(request).await;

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
