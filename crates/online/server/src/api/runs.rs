//! Sending a run, and fetching one to watch.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use ranking::api::{Code, Failure, Receipt, RunDetail, Submission};
use ranking::{Unranked, clean_name};
use relay::Client;

use super::extract::{Asker, Body, player_with, too_large};
use super::tickets;
use crate::app::App;
use crate::calendar::{self, Daily};
use crate::fault::Answer;
use crate::store::{Entered, Entering, Run, Store};
use crate::verify::{Admit, Replayed, Verified};
use crate::{Fault, Id, MAX_BODY_BYTES};

/// Send a finished run
///
/// The server replays the record, and believes only its own result. A refused run is not stored.
#[utoipa::path(
    post,
    path = "/api/v1/runs",
    request_body = Submission,
    responses(
        (status = 201, description = "The run is verified and stored", body = Receipt),
        (status = 200, description = "This key has sent this run before", body = Receipt),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(super) async fn submit(
    State(app): State<Arc<App>>,
    Extension(Client(client)): Extension<Client>,
    Body(submission): Body<Submission>,
) -> Answer<(StatusCode, Json<Receipt>)> {
    let sent = calendar::now();
    let name = clean_name(&submission.name)?.to_owned();
    let player = player_with(&submission.key)?;
    let store = app.store()?;
    let ticket = match submission.ticket.filter(|text| !text.trim().is_empty()) {
        Some(text) => Some(tickets::look_up(store, &text, player, sent).await?),
        None => None,
    };

    let share = app.limits.admit_replay(client)?;
    let replayed = app.verifier.verify(submission.code, Admit::Ranked).await?;
    drop(share);
    let verified = match replayed {
        Replayed::Whole(verified) => verified,
        Replayed::Assisted { game, rules, seed } => {
            let daily = Daily::open_at(sent, game, rules, seed);
            spend_try(store, daily.as_ref(), player).await?;
            return Err(Unranked::Assisted.into());
        }
    };
    // A code that was compressed tighter than we compress it must still fit in a line of a backup.
    if verified.code.len() > MAX_BODY_BYTES {
        return Err(too_large());
    }

    let (id, game) = (verified.id, verified.game.about().id);
    let score = verified.score;
    let millis = match &ticket {
        Some((_, terms)) => tickets::vouched_millis(terms, &verified, sent, &app.settings),
        None => verified.millis,
    };
    let (daily, kept_time) = match &ticket {
        Some((_, terms)) => {
            let kept_time = tickets::check_use(terms, &verified, sent, &app.settings)?;
            (terms.daily.clone(), kept_time)
        }
        None => (
            Daily::open_at(sent, game, verified.game.rules(), verified.seed),
            false,
        ),
    };
    let attempt = verified.attempt(daily.as_ref(), kept_time);
    let Entered { repeat, places } = match attempt.boards() {
        Ok(boards) => {
            let run = Run {
                id,
                player,
                name,
                game: game.to_owned(),
                ties_by_arrival: !attempt.is_timed_on_fresh_seed(),
                daily,
                score,
                millis,
                sent,
                code: verified.code,
            };
            let entering = Entering {
                run,
                boards,
                ticket: ticket.map(|(id, _)| id),
                more_coming: app.verifier.has_backlog(),
            };
            store.enter(entering).await??
        }
        // Its ticket was spent on a first sending, whose answer may have been lost.
        Err(Unranked::NeedsTicket(_)) if store.sender(id).await? == Some(player) => {
            as_it_stands(store, &verified, daily.as_ref(), player).await?
        }
        Err(unranked @ Unranked::TooFast(_)) => {
            spend_try(store, daily.as_ref(), player).await?;
            return Err(unranked.into());
        }
        Err(unranked) => return Err(unranked.into()),
    };

    let status = if repeat {
        StatusCode::OK
    } else {
        app.metrics.runs.with_label_values(&[game]).inc();
        // Nothing that finds the row, and so the player: the next line has their address.
        tracing::info!(game, "run accepted");
        StatusCode::CREATED
    };
    let receipt = Receipt {
        run: id.to_string(),
        score,
        millis,
        repeat,
        places,
    };
    Ok((status, Json(receipt)))
}

/// A try that cannot rank was a try all the same, and the next must not pass for the first.
async fn spend_try(store: &dyn Store, daily: Option<&Daily>, player: Id) -> Answer<()> {
    if let Some(daily) = daily {
        store.end_try(daily, player).await?;
    }
    Ok(())
}

/// Where the player stands on the boards of a run that they have sent before. It changes nothing.
async fn as_it_stands(
    store: &dyn Store,
    run: &Verified,
    daily: Option<&Daily>,
    player: Id,
) -> Answer<Entered> {
    let mut places = Vec::new();
    for board in run.attempt(daily, true).boards()? {
        let standing = store.standing(&board, player).await?;
        places.extend(standing.and_then(|standing| standing.placing(&board, run.id)));
    }
    let repeat = true;
    Ok(Entered { repeat, places })
}

/// Fetch the run behind a row
///
/// A run of today's daily is given only to a key whose own try is over.
#[utoipa::path(
    get,
    path = "/api/v1/runs/{id}",
    params(("id" = String, Path, description = "A row's `run`")),
    security((), ("key" = [])),
    responses(
        (status = 200, description = "The run, with its share code", body = RunDetail),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(super) async fn show(
    State(app): State<Arc<App>>,
    id: Result<Path<String>, PathRejection>,
    asker: Asker,
) -> Answer<Json<RunDetail>> {
    let missing = || {
        let cause = "there is no such run: one is kept only while a row stands on it";
        Fault::new(Code::NotFound, cause)
    };
    let id: Id = id?.parse().map_err(|_| missing())?;
    let store = app.store()?;
    let run = store.run(id).await?.ok_or_else(missing)?;
    let today = calendar::date(calendar::now());
    if let Some(daily) = run.daily.as_ref().filter(|daily| daily.date() == today) {
        let has_tried = match asker.0 {
            Some(player) => store.try_is_over(daily, player).await?,
            None => false,
        };
        if !has_tried {
            let cause = "a run of today's daily can be watched once your own try is over";
            return Err(Fault::new(Code::DailyHidden, cause));
        }
    }
    Ok(Json(RunDetail {
        run: id.to_string(),
        game: run.game,
        name: run.name,
        score: run.score,
        millis: run.millis,
        code: run.code,
    }))
}
