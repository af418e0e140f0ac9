//! The API's description of itself, made from the handlers and their messages.

use axum::Json;
use utoipa::OpenApi;
use utoipa::openapi::path::{HttpMethod, OperationBuilder};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Response};

use super::contests::{organising, playing, watching};
use super::{health, players, runs, scores, tickets};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Undercroft",
        description = "Leaderboards and contests that replay every run. A player is a secret key of 32 hex digits, of their own \
            choosing. Every failure is JSON with a cause, and a 429 or a 503 comes with `Retry-After`.",
    ),
    paths(
        runs::submit,
        runs::show,
        scores::list,
        tickets::issue,
        players::forfeit,
        players::remove,
        organising::found,
        organising::close,
        organising::remove_row,
        playing::begin,
        playing::enter,
        watching::show,
        watching::follow,
        watching::export,
        watching::replay,
        health::check,
        health::metrics,
    )
)]
struct Api;

pub(super) async fn document() -> Json<openapi::OpenApi> {
    let mut api = Api::openapi();
    let components = api.components.get_or_insert_default();
    for holder in ["key", "host", "organiser"] {
        let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        components.add_security_scheme(holder, bearer);
    }
    // This one is the relay's.
    let ice = OperationBuilder::new()
        .summary(Some("Ask for the STUN and TURN servers to use in a race"))
        .response(
            "200",
            Response::new("`iceServers`, `relayOnly`, and `ttl` in seconds"),
        );
    (api.paths).add_path_operation("/api/v1/ice", vec![HttpMethod::Get], ice);
    Json(api)
}
