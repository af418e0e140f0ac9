//! Moving back and forth through a record.

use crate::record::Log;
use crate::{AnyGame, AnyRun, Millis, Record, RecordError};

/// A verified record with a position in it.
pub struct Playback {
    log: Log,
    start: Box<dyn AnyRun>,
    run: Box<dyn AnyRun>,
}

impl Playback {
    /// Verifies the whole record, then stands at its start.
    pub fn new(game: &dyn AnyGame, record: Record) -> Result<Self, RecordError> {
        game.resume(&record)?;
        let start = game.restart(&record)?;
        Ok(Self {
            log: record.log,
            run: start.duplicate(),
            start,
        })
    }

    pub fn run(&self) -> &dyn AnyRun {
        &*self.run
    }

    /// How many moves have been played.
    pub fn position(&self) -> usize {
        self.run.log().len()
    }

    /// The position after the last move.
    pub fn end(&self) -> usize {
        self.log.len()
    }

    /// The time of the next move, if there is one.
    pub fn next_at(&self) -> Option<Millis> {
        self.log.get(self.position()).map(|(at, _)| at)
    }

    /// Plays the next move, and says whether there was one.
    pub fn step(&mut self) -> bool {
        let next = self.log.get(self.position());
        next.is_some_and(|(at, encoded)| self.run.act_encoded(at, encoded).is_ok())
    }

    /// Going back replays from the start, which takes a few milliseconds.
    pub fn seek(&mut self, position: usize) {
        if position < self.position() {
            self.run = self.start.duplicate();
        }
        while self.position() < position && self.step() {}
    }
}
