//! The fastest that a person plays.

use engine::record::Log;
use engine::{Millis, Move};

/// A run that averages less than this has no time worth ranking.
pub const LEAST_MILLIS_PER_ACTION: Millis = 20;

/// Giving up is not counted as an action, as anyone can do that at once.
pub fn is_too_fast(log: &Log) -> bool {
    let give_up = Move::<()>::GiveUp.encode();
    let actions = log.iter().filter(|(_, encoded)| *encoded != give_up);
    u64::from(log.millis()) < actions.count() as u64 * u64::from(LEAST_MILLIS_PER_ACTION)
}
