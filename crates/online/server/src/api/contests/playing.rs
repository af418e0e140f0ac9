//! Beginning a try, and sending its run.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use ranking::api::{Code, Failure, Submission, Ticket};
use ranking::contest::{Phase, Standings, TryRequest};
use ranking::{Unranked, clean_name};
use relay::Client;

use super::Found;
use crate::api::extract::{Body, player_with, too_large};
use crate::api::tickets::{self, Clock};
use crate::app::App;
use crate::calendar::{self, Timestamp};
use crate::contest::entries::{self, no_ticket};
use crate::fault::Answer;
use crate::store::{Best, Contest, Denied, Entry, Store};
use crate::verify::{Admit, Replayed, Verified};
use crate::{Fault, Id, MAX_BODY_BYTES};

/// Begin a try
///
/// Each ticket is one try, whether or not a run is sent on it. It gives the seed.
#[utoipa::path(
    post,
    path = "/api/v1/contests/{id}/tickets",
    params(("id" = String, Path)),
    request_body = TryRequest,
    responses(
        (status = 200, description = "Good for one run", body = Ticket),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(crate) async fn begin(
    State(app): State<Arc<App>>,
    Found { contest, .. }: Found,
    Body(request): Body<TryRequest>,
) -> Answer<Json<Ticket>> {
    let (store, now) = (app.store()?, calendar::now());
    let entrant = welcome(store, &contest, player_with(&request.key)?).await?;
    check_open(&contest, now)?;
    let begin = |entry: &mut Entry| entry.begin_try(request.number, contest.terms.tries, now);
    let ticket = entries::amend(store, contest.id, entrant, begin).await?;
    Ok(Json(Ticket {
        ticket: ticket.to_string(),
        seed: contest.seed,
        date: None,
        lifetime_millis: (contest.terms.to - now).try_into().unwrap_or(u32::MAX),
        pause_millis: tickets::millis(app.settings.pause_allowance),
    }))
}

/// Send a try's run
///
/// It must arrive before the contest ends. Sending it again changes nothing.
#[utoipa::path(
    post,
    path = "/api/v1/contests/{id}/runs",
    params(("id" = String, Path)),
    request_body = Submission,
    responses(
        (status = 200, description = "The run is verified, and is the key's row if it is their best", body = Standings),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(crate) async fn enter(
    State(app): State<Arc<App>>,
    Extension(Client(client)): Extension<Client>,
    found: Found,
    Body(submission): Body<Submission>,
) -> Answer<Json<Standings>> {
    let (store, contest, sent) = (app.store()?, &found.contest, calendar::now());
    let name = clean_name(&submission.name)?.to_owned();
    let player = player_with(&submission.key)?;
    let entrant = welcome(store, contest, player).await?;
    let ticket = submission
        .ticket
        .and_then(|text| text.parse().ok())
        .ok_or_else(no_ticket)?;
    let mut entry = store
        .entry(contest.id, entrant)
        .await?
        .ok_or_else(no_ticket)?;
    let begun = entry.try_with(ticket)?.clone();
    // A repeat arrived in time once, and only its answer was lost.
    let is_first_sending = begun.run.is_none();
    if is_first_sending {
        check_open(contest, sent)?;
    }

    let share = app.limits.admit_replay(client)?;
    let replayed = app.verifier.verify(submission.code, Admit::Any).await?;
    drop(share);
    let Replayed::Whole(run) = replayed else {
        return Err(Unranked::Assisted.into());
    };
    check_terms(contest, &run)?;
    if is_first_sending && run.game.competition().against_clock {
        tickets::check_pace(Clock::since(begun.issued), &run, sent, &app.settings)?;
    }

    let (score, won, millis) = (run.score, run.won, run.millis);
    let result = Best {
        name,
        score,
        won,
        millis,
        sent,
    };
    let end = |entry: &mut Entry| entry.end_try(ticket, run.id, &result, &run.code);
    entries::amend(store, contest.id, entrant, end).await?;
    found.standings(store, Some(player)).await
}

/// The player's id in this contest, unless the host has banned them.
async fn welcome(store: &dyn Store, contest: &Contest, player: Id) -> Answer<Id> {
    match store.is_banned(player).await? {
        true => Err(Denied::Banned.into()),
        false => Ok(player.seal(contest.id)),
    }
}

fn check_open(contest: &Contest, now: Timestamp) -> Answer<()> {
    match contest.terms.phase_at(now) {
        Phase::Open => Ok(()),
        Phase::Waiting => Err(Fault::new(Code::NotOpen, "the contest has not started yet")),
        Phase::Over => Err(Fault::new(Code::NotOpen, "the contest is over")),
    }
}

fn check_terms(Contest { seed, terms, .. }: &Contest, run: &Verified) -> Answer<()> {
    let resolved = terms.options.resolve(run.game.edition());
    let agreements = [
        ("game", terms.game == run.game.about().id),
        ("rules number", terms.rules == run.game.rules()),
        ("seed", *seed == run.seed),
        (
            "set of options",
            resolved.is_ok_and(|options| options == run.options),
        ),
    ];
    if let Some((what, _)) = agreements.into_iter().find(|(_, agrees)| !agrees) {
        return Err(tickets::mismatch(what));
    }
    if run.game.competition().against_clock && run.too_fast {
        return Err(Unranked::TooFast(run.game.about().name).into());
    }
    if run.code.len() > MAX_BODY_BYTES {
        return Err(too_large());
    }
    Ok(())
}
