//! Tickets: a seed from the server, and its clock started, so that a run's time can be believed.

use engine::Options;
use leptos::prelude::*;
use profile::{HeldTicket, TicketTerms, Unknown};
use ranking::Attempt;
use ranking::api::{self, Code, Failure, Ticket, TicketRequest};
use shell::outbox::sentence;
use ui::ScreenEntry;

use super::account;
use super::client::Call;
use crate::storage::Store;

/// The longest that a player waits for a ticket before the run starts without one.
const PATIENCE_MILLIS: u32 = 2500;

/// What to ask for a run on these options, if the player has joined and the run would rank.
pub fn request(
    store: Store,
    screen: ScreenEntry,
    options: &Options,
    daily: Option<&str>,
) -> Option<TicketRequest> {
    let key = untrack(|| account::key(store))?;
    Attempt::planned(screen.game, options).difficulty().ok()?;
    Some(TicketRequest {
        key,
        game: screen.id().to_owned(),
        rules: Some(screen.game.about().rules),
        options: ranking::ranked_options(options),
        daily: daily.is_some(),
        date: daily.map(str::to_owned),
    })
}

pub async fn fetch(request: TicketRequest) -> Result<Ticket, Failure> {
    let call = Call::post(api::TICKETS, &request);
    // A daily is played while its one ticket is on the way, so there is no hurry.
    if request.daily {
        return call.answer().await;
    }
    call.within(PATIENCE_MILLIS).answer().await
}

/// A ticket that has just arrived, as a save keeps it.
pub fn held(ticket: &Ticket) -> HeldTicket {
    HeldTicket {
        id: ticket.ticket.clone(),
        since: epoch_seconds(),
        terms: TicketTerms {
            lifetime_millis: ticket.lifetime_millis,
            pause_millis: ticket.pause_millis,
        },
        unknown: Unknown::new(),
    }
}

pub fn epoch_seconds() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

/// What the player is told as a run starts without the ticket that it asked for.
pub fn warning(screen: ScreenEntry, failure: &Failure) -> String {
    let cost = match Attempt::planned(screen.game, &Options::default()).boards() {
        Ok(_) if failure.code != Code::DailyTried => "This run ranks by score only.",
        _ => "This run is unranked.",
    };
    format!("{} {cost}", sentence(failure))
}
