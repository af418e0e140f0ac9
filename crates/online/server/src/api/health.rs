//! What monitors ask.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use ranking::api::{Code, Failure};
use serde_json::{Value, json};

use crate::Fault;
use crate::app::App;
use crate::fault::Answer;
use crate::store::Stored;

/// See whether the server is up, and its store takes writes
#[utoipa::path(
    get,
    path = "/healthz",
    responses(
        (status = 200, description = "All is well", body = Object),
        (status = 503, description = "The store cannot be written", body = Failure),
    ),
)]
pub(super) async fn check(State(app): State<Arc<App>>) -> Answer<Json<Value>> {
    probe_store(&app).await?;
    Ok(Json(json!({ "status": "ok" })))
}

/// Read the metrics, in Prometheus's text format
#[utoipa::path(
    get,
    path = "/metrics",
    responses(
        (status = 200, description = "The metrics", body = String, content_type = "text/plain"),
        (status = 404, description = "They are switched off", body = Failure),
    ),
)]
pub(super) async fn metrics(State(app): State<Arc<App>>) -> Answer<impl IntoResponse> {
    if !app.settings.metrics {
        let cause = "metrics are off: start the server with --metrics";
        return Err(Fault::new(Code::NotFound, cause));
    }
    let metrics = &app.metrics;
    metrics.store_up.set(probe_store(&app).await.is_ok().into());
    metrics.queued.set(app.verifier.queued() as i64);
    metrics.relay_sockets.set(app.relay.sockets() as i64);
    let text = (metrics.text()).map_err(|error| Fault::new(Code::Internal, error))?;
    Ok(([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
}

async fn probe_store(app: &App) -> Stored<()> {
    app.probe.check(app.store()?).await
}
