//! Asking for a ticket. [`shell::tickets`] decides which.

use ranking::api::{self, Failure, Ticket, TicketRequest};

use super::client::Call;

/// The longest that a player waits for a ticket before the run starts without one.
const PATIENCE_MILLIS: u32 = 2500;

pub async fn fetch(request: TicketRequest) -> Result<Ticket, Failure> {
    let call = Call::post(api::TICKETS, &request);
    // A daily is played while its one ticket is on the way, so there is no hurry.
    if request.daily {
        return call.answer().await;
    }
    call.within(PATIENCE_MILLIS).answer().await
}
