//! The fastest that a person plays.

use engine::record::Log;
use engine::{AnyRun, Millis, Move};

/// A run that averages less than this has no time worth ranking.
pub const LEAST_MILLIS_PER_ACTION: Millis = 20;

/// Slow play after a win does not make up for a hurried win, whose time is the one that ranks.
pub fn is_too_fast(run: &dyn AnyRun) -> bool {
    let log = run.log();
    is_too_fast_until(run.result_millis(), log) || is_too_fast_until(log.millis(), log)
}

/// Giving up is not counted as an action, as anyone can do that at once.
fn is_too_fast_until(end: Millis, log: &Log) -> bool {
    let give_up = Move::<()>::GiveUp.encode();
    let moves = log.iter().take_while(|(at, _)| *at <= end);
    let actions = moves.filter(|(_, encoded)| *encoded != give_up);
    u64::from(end) < actions.count() as u64 * u64::from(LEAST_MILLIS_PER_ACTION)
}
