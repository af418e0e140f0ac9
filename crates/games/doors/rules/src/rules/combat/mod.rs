//! The dice of a fight, and the exact chances that they come to.

mod chance;
mod die;
mod fight;
mod fighter;
mod prospects;

pub use chance::Chance;
pub use fight::{Blow, Fight, Verdict};
pub use fighter::{Fighter, Matchup, Side};
pub use prospects::{CERTAIN, Decline, HALF, Prospects};
