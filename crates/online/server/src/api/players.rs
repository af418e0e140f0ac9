//! What a player can do besides sending runs.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use ranking::api::{Failure, Forfeit, Removed};

use super::extract::{Asker, Body, player_with};
use crate::app::App;
use crate::calendar::{self, Daily};
use crate::contest::upkeep;
use crate::fault::Answer;

/// End one's try at today's daily
///
/// The key can then watch the others' runs, and can no longer enter that day's boards.
#[utoipa::path(
    post,
    path = "/api/v1/forfeits",
    request_body = Forfeit,
    responses(
        (status = 204, description = "The try is over"),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(super) async fn forfeit(
    State(app): State<Arc<App>>,
    Body(forfeit): Body<Forfeit>,
) -> Answer<StatusCode> {
    let player = player_with(&forfeit.key)?;
    let game = app.game(&forfeit.game, forfeit.rules)?;
    let today = calendar::date(calendar::now());
    let daily = Daily::new(game.about().id, game.rules(), &today);
    app.store()?.end_try(&daily, player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove one's rows, runs, name and id
///
/// Nobody else can claim those runs afterwards.
#[utoipa::path(
    delete,
    path = "/api/v1/me",
    security(("key" = [])),
    responses(
        (status = 200, description = "They are gone", body = Removed),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(super) async fn remove(State(app): State<Arc<App>>, asker: Asker) -> Answer<Json<Removed>> {
    let player = asker.required()?;
    let rows =
        upkeep::forget(app.store()?, player).await? + app.store()?.remove_player(player).await?;
    Ok(Json(Removed { rows }))
}
