//! Internal to Undercroft: the rules of a race between two runs. See `docs/races.md`.
//!
//! A [`Race`] is one player's side of a meeting. It has no I/O and no clock: it is given the time and
//! the rival's messages, and gives back the messages to send. A [`Ghost`] is a rival made of a record.
//! A [`Meeting`] adds all else that the page decides about a race against a friend.

pub mod address;
mod budget;
mod draw;
mod ending;
mod finish;
mod ghost;
mod heat;
mod lobby;
mod meeting;
pub mod message;
mod news;
mod race;
mod saved;
mod seat;
mod sleep;
mod terms;

pub use draw::Role;
pub use ending::{Cause, Ending};
pub use finish::{Margin, Standing, Verdict, finish_line};
pub use ghost::{BadGhost, Ghost};
pub use heat::Heat;
pub use lobby::{Fallback, Lobby, Phase, Status};
pub use meeting::{AfterEnding, Meeting, Way};
pub use news::News;
pub use race::{Race, tidy_name};
pub use saved::SavedRaces;
pub use terms::{Terms, raced_options};

/// Milliseconds on any steady clock. The two sides' clocks need not start together.
pub type Instant = u64;

/// From the draw of the seed to the start.
pub const COUNTDOWN: Instant = 3_000;
/// How long a rival may be out of reach, or out of step, before the race ends.
pub const PATIENCE: Instant = 30_000;
/// How far a rival's clock may differ from ours and still be in step.
pub const SLACK: Instant = 5_000;
