//! Reviewing a run: each game judges its own actions, and this picks the moments that decided it.

mod moments;
pub mod skirmish;
mod verdict;

pub use moments::{Moment, Review};
pub use verdict::{FULL_WEIGHT, Kind, Verdict, Vitals, weight_of};
