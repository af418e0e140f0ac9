//! Tickets: a seed from the server, and its clock started, so that a run's time can be believed.

use engine::{AnyGame, Options};
use profile::{Career, HeldTicket, TicketTerms, Unknown};
use ranking::Attempt;
use ranking::api::{Code, Failure, Ticket, TicketRequest};

use crate::outbox::sentence;

/// What to ask for a run on these options, if it would rank.
pub fn request(game: &dyn AnyGame, key: &str, options: &Options) -> Option<TicketRequest> {
    Attempt::planned(game, options).difficulty().ok()?;
    Some(TicketRequest {
        key: key.to_owned(),
        game: game.about().id.to_owned(),
        rules: Some(game.rules()),
        options: ranking::ranked_options(game.edition(), options),
        daily: false,
        date: None,
    })
}

/// What to ask at the first move of that day's daily, if it is the player's first try.
pub fn daily_request(
    game: &dyn AnyGame,
    key: &str,
    career: &Career,
    day: &str,
) -> Option<TicketRequest> {
    if career.daily(game.rules(), day).is_some() {
        return None;
    }
    Some(TicketRequest {
        daily: true,
        date: Some(day.to_owned()),
        ..request(game, key, &Options::default())?
    })
}

/// A ticket that has just arrived, as a save keeps it. `now` is in seconds since 1970.
pub fn held(ticket: &Ticket, now: u64) -> HeldTicket {
    HeldTicket {
        id: ticket.ticket.clone(),
        since: now,
        terms: TicketTerms {
            lifetime_millis: ticket.lifetime_millis,
            pause_millis: ticket.pause_millis,
        },
        unknown: Unknown::new(),
    }
}

/// What the player is told as a run starts without the ticket that it asked for.
pub fn warning(game: &dyn AnyGame, failure: &Failure) -> String {
    let cost = match Attempt::planned(game, &Options::default()).boards() {
        Ok(_) if failure.code != Code::DailyTried => "This run ranks by score only.",
        _ => "This run is unranked.",
    };
    format!("{} {cost}", sentence(failure))
}
