//! Tickets: a seed from the server, and its clock started, so that a run's time can be believed.

use engine::Options;
use leptos::prelude::*;
use ranking::Attempt;
use ranking::api::{self, Failure, Ticket, TicketRequest};
use ui::ScreenEntry;

use super::client::{Call, sentence};
use super::{player, server_url};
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
    let key = untrack(|| server_url().and(player::key(store)))?;
    Attempt::planned(screen.game, options).difficulty().ok()?;
    Some(TicketRequest {
        key,
        game: screen.id().to_owned(),
        rules: Some(screen.game.about().rules),
        options: ranking::ranked_options(options),
        daily: daily.is_some(),
    })
}

pub async fn fetch(request: TicketRequest) -> Result<Ticket, Failure> {
    let call = Call::post(api::TICKETS, &request);
    call.within(PATIENCE_MILLIS).answer().await
}

/// What the player is told as a run starts without the ticket that it asked for.
pub fn warning(screen: ScreenEntry, failure: &Failure) -> String {
    let cost = match Attempt::planned(screen.game, &Options::default()).boards() {
        Ok(_) => "This run ranks by score only.",
        Err(_) => "This run is unranked.",
    };
    format!("{} {cost}", sentence(failure))
}
