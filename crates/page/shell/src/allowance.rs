//! How much longer a run on a ticket may stay paused.

use engine::Millis;
use engine::text::clock;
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

impl Allowance {
    /// What pausing costs, in a sentence. A game `against_clock` does not rank at all without its ticket.
    pub fn warning(self, against_clock: bool) -> String {
        match (self, against_clock) {
            (Self::Left(left), true) => {
                let left = clock(left);
                format!("Resume within {left}, or this run will not be ranked.")
            }
            (Self::Left(left), false) => {
                let left = clock(left);
                format!("Resume within {left}, or this run will rank by score only.")
            }
            (Self::Overdrawn(play), true) => {
                let play = clock(play);
                format!("Paused for too long: this run is ranked only if it lasts {play} more.")
            }
            (Self::Overdrawn(play), false) => {
                let play = clock(play);
                format!("Paused for too long: this run ranks by time only if it lasts {play} more.")
            }
            (Self::Lost, true) => "Paused for too long: this run is not ranked.".to_owned(),
            (Self::Lost, false) => "Paused for too long: this run ranks by score only.".to_owned(),
        }
    }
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
