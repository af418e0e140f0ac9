//! What has happened in a run, for a screen that is built in the middle of it.

use std::any::Any;

use engine::{AnyGame, AnyRun};

/// The events of each of the last `moves` moves, oldest first. `game` is the run's own edition.
pub fn events(game: &dyn AnyGame, run: &dyn AnyRun, moves: usize) -> Vec<Box<dyn Any>> {
    let log = run.log();
    if log.is_empty() {
        return Vec::new();
    }
    let again = game.start(run.seed(), run.options());
    let mut again = again.expect("a run starts again as it did");
    let mut past = Vec::new();
    for (index, (at, encoded)) in log.iter().enumerate() {
        let replayed = again.act_encoded(at, encoded);
        replayed.expect("a run replays its own moves");
        if log.len() - index <= moves {
            past.push(again.events_any());
        }
    }
    past
}
