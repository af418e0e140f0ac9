//! Tickets, which tie a run's seed and play time to the server's own dice and clock.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use engine::{AnyGame, Millis, OptionSpec, Options, Seed};
use ranking::Attempt;
use ranking::api::{Code, Failure, Ticket, TicketRequest, due_within};

use super::extract::{Body, player_with};
use crate::app::App;
use crate::calendar::{self, Daily, Timestamp};
use crate::fault::Answer;
use crate::store::{Denied, Store, Terms};
use crate::verify::Verified;
use crate::{Fault, Id, Settings};

/// Play time may be this far ahead of our clock, and a thousandth more: no two clocks quite agree.
const CLOCK_SLACK_MILLIS: u64 = 2000;
/// A daily is under way while its request for a ticket travels, for as long as the page waits for an answer.
const DAILY_CLOCK_SLACK_MILLIS: u64 = 15_000;

/// Ask for a ticket
///
/// Time boards, and all of Temple's, need one. It gives the seed to play, and starts the server's clock.
#[utoipa::path(
    post,
    path = "/api/v1/tickets",
    request_body = TicketRequest,
    responses(
        (status = 201, description = "Good for one run", body = Ticket),
        (status = 200, description = "The daily's ticket that this key already has", body = Ticket),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(super) async fn issue(
    State(app): State<Arc<App>>,
    Body(request): Body<TicketRequest>,
) -> Answer<(StatusCode, Json<Ticket>)> {
    let player = player_with(&request.key)?;
    let game = app.game(&request.game, request.rules)?;
    let (about, rules) = (game.about(), game.rules());
    let options: Options = request.options.iter().collect();
    let options = options.resolve(game.edition());
    let options = options.map_err(|cause| Fault::new(Code::BadRequest, cause))?;
    let difficulty = Attempt::planned(game, &options).difficulty()?;
    let options = other_choices(game, &options);

    let (store, issued) = (app.store()?, calendar::now());
    let today = calendar::date(issued);
    let date = request.date.as_ref().unwrap_or(&today);
    let daily = request.daily.then(|| Daily::new(about.id, rules, date));
    let (id, seed) = match &daily {
        // Its id follows from the player and the day, so that it can be found again.
        Some(daily) => (
            player.seal(format!("ticket for {}", daily.0)),
            Seed::daily(about.id, rules, date),
        ),
        None => (
            Id::random(),
            Seed::short(u128::from_le_bytes(Id::random().0) as u64),
        ),
    };
    let lifetime_millis = millis(app.settings.ticket_lifetime);
    let ticket = Ticket {
        ticket: id.to_string(),
        seed,
        date: daily.as_ref().map(|daily| daily.date().to_owned()),
        lifetime_millis,
        pause_millis: millis(app.settings.pause_allowance),
    };
    if request.daily && request.date.is_some() {
        if let Some((held, false)) = store.ticket(id).await?
            && held.difficulty == difficulty
            && held.options == options
        {
            return Ok((StatusCode::OK, Json(ticket)));
        }
        if *date != today {
            let cause = format!("that is not today's daily: the server's date is {today}");
            return Err(Fault::new(Code::BadRequest, cause));
        }
    }
    let terms = Terms {
        player,
        game: about.id.to_owned(),
        rules,
        difficulty,
        options,
        seed,
        daily,
        issued,
        expires: issued + Timestamp::from(lifetime_millis),
    };
    store.issue(id, terms).await??;
    Ok((StatusCode::CREATED, Json(ticket)))
}

/// A ticket that this player may still use. The store checks again as it spends it.
pub(super) async fn look_up(
    store: &dyn Store,
    text: &str,
    player: Id,
    now: Timestamp,
) -> Answer<(Id, Terms)> {
    let id = text.parse().map_err(|_| expired())?;
    match store.ticket(id).await? {
        None => Err(expired()),
        Some((terms, _)) if terms.kept_until() < now => Err(expired()),
        Some((terms, _)) if !terms.is_held_by(player, id) => Err(mismatch("key")),
        Some((_, true)) => Err(Denied::TicketUsed.into()),
        Some((terms, false)) => Ok((id, terms)),
    }
}

/// Checks that this is the run that the ticket was issued for, and says whether it kept to the ticket's clock.
pub(super) fn check_use(
    terms: &Terms,
    run: &Verified,
    now: Timestamp,
    settings: &Settings,
) -> Answer<bool> {
    let agreements = [
        ("game", terms.game == run.game.about().id),
        ("rules number", terms.rules == run.game.rules()),
        (
            "difficulty",
            run.attempt(None, true).difficulty().as_ref() == Ok(&terms.difficulty),
        ),
        (
            "hero or variant",
            terms.options == other_choices(run.game, &run.options),
        ),
        ("seed", terms.seed == run.seed),
    ];
    if let Some((what, _)) = agreements.into_iter().find(|(_, agrees)| !agrees) {
        return Err(mismatch(what));
    }
    match check_clock(terms, run, now, settings) {
        Ok(()) => Ok(true),
        // Sent again without its ticket, it would count as a later try. So it ranks by score now.
        Err(_) if terms.daily.is_some() && !run.game.competition().against_clock => Ok(false),
        Err(fault) => Err(fault),
    }
}

/// The time that ranks. The clock holds only a run's whole length, so if the run arrives too late for the time of its
/// win, some of the play after the win may have come before it.
pub(super) fn vouched_millis(
    terms: &Terms,
    run: &Verified,
    now: Timestamp,
    settings: &Settings,
) -> Millis {
    let elapsed = now.saturating_sub(terms.issued);
    if elapsed <= due_within(run.millis, millis(settings.pause_allowance)) {
        run.millis
    } else {
        run.played_millis
    }
}

/// What a ticket holds a run to beside its difficulty. `options` are resolved.
fn other_choices(game: &dyn AnyGame, options: &Options) -> Options {
    let changed = options.changed(game.edition());
    let others = changed
        .iter()
        .filter(|(key, _)| *key != OptionSpec::DIFFICULTY.key);
    others.collect()
}

fn check_clock(terms: &Terms, run: &Verified, now: Timestamp, settings: &Settings) -> Answer<()> {
    if terms.expires < now {
        return Err(expired());
    }
    let clock = match terms.daily {
        Some(_) => Clock {
            started: terms.issued,
            slack: DAILY_CLOCK_SLACK_MILLIS,
        },
        None => Clock::since(terms.issued),
    };
    check_pace(clock, run, now, settings)
}

/// The server's own timing of a run.
pub(super) struct Clock {
    started: Timestamp,
    slack: u64,
}

impl Clock {
    pub(super) fn since(started: Timestamp) -> Self {
        let slack = CLOCK_SLACK_MILLIS;
        Self { started, slack }
    }
}

pub(super) fn check_pace(
    clock: Clock,
    run: &Verified,
    now: Timestamp,
    settings: &Settings,
) -> Answer<()> {
    let played = u64::from(run.played_millis);
    let elapsed = now.saturating_sub(clock.started);
    let fault = if played > elapsed + elapsed / 1000 + clock.slack {
        "the run is longer than the server's clock allows"
    } else if elapsed > due_within(run.played_millis, millis(settings.pause_allowance)) {
        "the run arrived too late, after long pauses or a time out of reach"
    } else {
        return Ok(());
    };
    let (played, elapsed) = (played / 1000, elapsed / 1000);
    let cause = format!("{fault}: it lasted {played} s, and its ticket is {elapsed} s old");
    Err(Fault::new(Code::TicketClock, cause))
}

fn expired() -> Fault {
    let cause = "the ticket has expired, or is not from this server";
    Fault::new(Code::TicketExpired, cause)
}

pub(super) fn mismatch(what: &str) -> Fault {
    let cause = format!("the ticket was issued for another {what}");
    Fault::new(Code::TicketMismatch, cause)
}

pub(super) fn millis(duration: Duration) -> u32 {
    duration.as_millis().try_into().unwrap_or(u32::MAX)
}
