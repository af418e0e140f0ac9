//! What has happened in a run, for a screen that is built in the middle of it.

use std::any::Any;

use engine::record::Log;
use engine::{AnyGame, AnyRun};

/// The events of each of the last `moves` moves, oldest first. `game` is the run's own edition.
pub fn events(game: &dyn AnyGame, run: &dyn AnyRun, moves: usize) -> Vec<Box<dyn Any>> {
    let log = run.log();
    if log.is_empty() {
        return Vec::new();
    }
    let again = game.start(run.seed(), run.options());
    events_since(again.expect("a run starts again as it did"), log, moves)
}

/// The same, from a copy of the run that has played the first of `log`'s moves.
pub fn events_since(mut again: Box<dyn AnyRun>, log: &Log, moves: usize) -> Vec<Box<dyn Any>> {
    let mut past = Vec::new();
    for (index, (at, encoded)) in log.iter().enumerate().skip(again.log().len()) {
        let replayed = again.act_encoded(at, encoded);
        replayed.expect("a run replays its own moves");
        if log.len() - index <= moves {
            past.push(again.events_any());
        }
    }
    past
}
