//! Moving back and forth through a record.

use crate::record::Log;
use crate::review::Vitals;
use crate::{AnyGame, AnyRun, Millis, Record, RecordError};

/// So many copies of the run are kept at most, so that no seek replays more than that share of it.
const CHECKPOINTS: usize = 32;

/// A verified record with a position in it.
pub struct Playback {
    log: Log,
    /// The run after each `stride` moves, from none.
    checkpoints: Vec<Box<dyn AnyRun>>,
    stride: usize,
    course: Vec<Waypoint>,
    run: Box<dyn AnyRun>,
}

/// How a run stood at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub depth: u32,
    pub vitals: Vitals,
}

impl Playback {
    /// Verifies the whole record, then stands at its start.
    pub fn new(game: &dyn AnyGame, record: Record) -> Result<Self, RecordError> {
        let stride = record.log.len() / CHECKPOINTS + 1;
        let (mut checkpoints, mut course) = (Vec::new(), Vec::new());
        game.retrace(&record, &mut |run| {
            if run.log().len() % stride == 0 {
                checkpoints.push(run.duplicate());
            }
            let (depth, vitals) = (run.depth(), run.vitals());
            course.push(Waypoint { depth, vitals });
        })?;
        Ok(Self {
            log: record.log,
            run: checkpoints[0].duplicate(),
            checkpoints,
            stride,
            course,
        })
    }

    pub fn run(&self) -> &dyn AnyRun {
        &*self.run
    }

    /// The whole record's.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// One for each position, the first and the last included.
    pub fn course(&self) -> &[Waypoint] {
        &self.course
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
        advance(&mut *self.run, &self.log)
    }

    pub fn seek(&mut self, position: usize) {
        self.run = self.run_at(position);
    }

    /// A copy of the run at a position, or at the end if that comes first.
    pub fn run_at(&self, position: usize) -> Box<dyn AnyRun> {
        let mut run = self.checkpoints[position.min(self.end()) / self.stride].duplicate();
        while run.log().len() < position && advance(&mut *run, &self.log) {}
        run
    }
}

fn advance(run: &mut dyn AnyRun, log: &Log) -> bool {
    let next = log.get(run.log().len());
    next.is_some_and(|(at, encoded)| run.act_encoded(at, encoded).is_ok())
}
