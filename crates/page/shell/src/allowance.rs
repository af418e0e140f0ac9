//! How much longer a run on a ticket may stay paused.

use engine::Millis;
use profile::HeldTicket;
use ranking::api::due_within;

/// Kept in hand for the run's way to the server, and for the whole seconds of [`HeldTicket::since`].
const MARGIN_MILLIS: u64 = 3000;
/// Play earns a quarter of its length in pauses.
const PLAY_PER_PAUSE: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    Left(Millis),
    /// The ticket holds only if the run lasts this much longer.
    Overdrawn(Millis),
    Lost,
}

/// `now` is in seconds since 1970.
pub fn left(ticket: &HeldTicket, played: Millis, now: u64) -> Allowance {
    let elapsed = now.saturating_sub(ticket.since).saturating_mul(1000);
    let elapsed = elapsed.saturating_add(MARGIN_MILLIS);
    let lifetime = u64::from(ticket.terms.lifetime_millis);
    let due = due_within(played, ticket.terms.pause_millis).min(lifetime);
    if elapsed <= due {
        return Allowance::Left((due - elapsed) as Millis);
    }
    let more_play = (elapsed - due).saturating_mul(PLAY_PER_PAUSE);
    if elapsed.saturating_add(more_play) > lifetime {
        return Allowance::Lost;
    }
    Allowance::Overdrawn(more_play as Millis)
}
