//! Version 1 of the API. Its messages are in the `ranking` crate, which the page shares.

mod cache;
mod describe;
mod extract;
mod health;
mod players;
mod probe;
mod runs;
mod scores;
mod tickets;
mod window;

use std::sync::Arc;

use axum::Router;
use axum::routing::{delete, get, post};
use ranking::api::{FORFEITS, ME, RUNS, SCORES, TICKETS};

pub(crate) use self::cache::PageCache;
pub use self::extract::read_json;
pub(crate) use self::probe::WriteProbe;
use crate::Fault;
use crate::app::App;

pub(crate) const API_PREFIX: &str = "/api/";

type Answer<T> = Result<T, Fault>;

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
        .with_state(app.clone())
}
