//! A rival that is a record.

use engine::record::Log;
use engine::{AnyGame, AnyRun, Competition, Millis, Record, RecordError};

use crate::finish::{self, Standing, Verdict};

pub struct Ghost {
    competition: Competition,
    start: Box<dyn AnyRun>,
    log: Log,
    last: Standing,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGhost {
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("it is a debug run, in which cheats are allowed")]
    Debug,
}

impl Ghost {
    /// Verifies the record in its own edition. One of a run in progress gives up after its last move.
    pub fn new(game: &dyn AnyGame, record: &Record) -> Result<Self, BadGhost> {
        if record.options.is_debug() {
            return Err(BadGhost::Debug);
        }
        let mut whole = game.resume(record)?;
        // Refused only if the run is over already.
        let _ = whole.give_up(record.log.millis());
        let game = game.under(record.rules).map_err(RecordError::from)?;
        let start = game.start(record.seed, &game.on_loan(&record.options));
        Ok(Self {
            competition: game.competition(),
            start: start.map_err(RecordError::from)?,
            log: whole.log().clone(),
            last: Standing::of(&*whole),
        })
    }

    /// A run with no moves yet, on the ghost's rules, seed and options.
    pub fn fresh_run(&self) -> Box<dyn AnyRun> {
        self.start.duplicate()
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Where it will end.
    pub fn last_standing(&self) -> &Standing {
        &self.last
    }

    /// Known at once when the player's run ends, as the ghost's whole run is.
    pub fn verdict(&self, own: &Standing, clock: Millis) -> Option<Verdict> {
        finish::judge(self.competition, (own, clock), (&self.last, Millis::MAX))
    }
}
