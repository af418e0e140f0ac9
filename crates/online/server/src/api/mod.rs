//! Version 1 of the API. Its messages are in the `ranking` crate, which the page shares.

mod contests;
mod describe;
mod extract;
mod health;
mod players;
mod runs;
mod scores;
mod tickets;

use std::sync::Arc;

use axum::Router;
use axum::routing::{delete, get, post};
use ranking::api::{FORFEITS, ME, RUNS, SCORES, TICKETS};

pub use self::extract::read_json;
use crate::app::App;

pub(crate) const API_PREFIX: &str = "/api/";

pub(crate) fn routes(app: &Arc<App>) -> Router {
    Router::new()
        .route(RUNS, post(runs::submit))
        .route(&format!("{RUNS}/{{id}}"), get(runs::show))
        .route(&format!("{SCORES}/{{game}}"), get(scores::list))
        .route(TICKETS, post(tickets::issue))
        .route(FORFEITS, post(players::forfeit))
        .route(ME, delete(players::remove))
        .route("/api/v1/openapi.json", get(describe::document))
        .route("/healthz", get(health::check))
        .route("/metrics", get(health::metrics))
        .merge(contests::routes())
        .with_state(app.clone())
}
