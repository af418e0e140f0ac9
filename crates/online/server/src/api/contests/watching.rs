//! Reading a contest's board, and its runs.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use ranking::api::{Code, Failure, RunDetail};
use ranking::contest::{Phase, Standings};

use super::{Found, no_row};
use crate::api::extract::Asker;
use crate::app::App;
use crate::contest::board;
use crate::fault::Answer;
use crate::{Fault, calendar};

/// Read a contest's terms and board
///
/// With a key, the answer also has that player's tries and row.
#[utoipa::path(
    get,
    operation_id = "show_contest",
    path = "/api/v1/contests/{id}",
    params(("id" = String, Path)),
    security((), ("key" = [])),
    responses(
        (status = 200, description = "The terms, and the first 100 rows", body = Standings),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(crate) async fn show(
    State(app): State<Arc<App>>,
    found: Found,
    asker: Asker,
) -> Answer<Json<Standings>> {
    found.standings(app.store()?, asker.0).await
}

/// Follow a contest's board
#[utoipa::path(
    get,
    path = "/api/v1/contests/{id}/live",
    params(("id" = String, Path)),
    responses(
        (status = 200, description = "An event with the standings now, and with each change", content_type = "text/event-stream"),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(crate) async fn follow(State(app): State<Arc<App>>, found: Found) -> Answer<Response> {
    let events = app.feeds.watch(app.shared_store()?, found.contest.id)?;
    // The second stops nginx from holding events back.
    let headers = [
        ("content-type", "text/event-stream"),
        ("x-accel-buffering", "no"),
    ];
    Ok((headers, Body::from_stream(events)).into_response())
}

/// Export a contest's board
///
/// A name that a spreadsheet would take for a formula has an apostrophe put before it.
#[utoipa::path(
    get,
    path = "/api/v1/contests/{id}/board.csv",
    params(("id" = String, Path)),
    responses(
        (status = 200, description = "Every row", content_type = "text/csv"),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(crate) async fn export(State(app): State<Arc<App>>, found: Found) -> Answer<Response> {
    let rows = board::rows(&app.store()?.entrants(found.contest.id).await?);
    let file = board::csv(&rows).map_err(|error| Fault::new(Code::Internal, error))?;
    let headers = [
        ("content-type", "text/csv; charset=utf-8"),
        ("content-disposition", "attachment; filename=contest.csv"),
    ];
    Ok((headers, file).into_response())
}

/// Fetch the run behind a row, once the contest is over
#[utoipa::path(
    get,
    path = "/api/v1/contests/{id}/rows/{row}",
    params(("id" = String, Path), ("row" = String, Path, description = "A row's `id`")),
    responses(
        (status = 200, description = "The run, with its share code", body = RunDetail),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(crate) async fn replay(State(app): State<Arc<App>>, found: Found) -> Answer<Json<RunDetail>> {
    if found.contest.terms.phase_at(calendar::now()) != Phase::Over {
        return Err(Fault::new(
            Code::NotOpen,
            "a contest's runs can be watched once it is over",
        ));
    }
    let entry = found.entry(app.store()?).await?;
    let (best, code) = entry.entrant.best.zip(entry.code).ok_or_else(no_row)?;
    Ok(Json(RunDetail {
        run: entry.entrant.id.to_string(),
        game: found.contest.terms.game,
        name: best.name,
        score: best.score,
        millis: best.millis,
        code,
    }))
}
