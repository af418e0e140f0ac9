//! A rival that is a record.

use engine::{AnyGame, AnyRun, Contest, Millis, Playback, Record, RecordError};

use crate::finish::{self, Standing, Verdict};

pub struct Ghost {
    contest: Contest,
    start: Box<dyn AnyRun>,
    playback: Playback,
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
    /// Verifies the record. One of a run in progress gives up after its last move.
    pub fn new(game: &dyn AnyGame, record: &Record) -> Result<Self, BadGhost> {
        if record.options.is_debug() {
            return Err(BadGhost::Debug);
        }
        let mut whole = game.resume(record)?;
        // Refused only if the run is over already.
        let _ = whole.give_up(record.log.millis());
        let playback = Playback::new(game, whole.record())?;
        Ok(Self {
            contest: game.contest(),
            start: playback.run().duplicate(),
            playback,
            last: Standing::of(&*whole),
        })
    }

    /// A run for the player, on the ghost's rules, seed and options.
    pub fn fresh_run(&self) -> Box<dyn AnyRun> {
        self.start.duplicate()
    }

    /// The ghost as far as it has come.
    pub fn run(&self) -> &dyn AnyRun {
        self.playback.run()
    }

    /// Where it will end.
    pub fn last_standing(&self) -> &Standing {
        &self.last
    }

    pub fn advance_to(&mut self, clock: Millis) {
        while self.playback.next_at().is_some_and(|at| at <= clock) && self.playback.step() {}
    }

    /// Known at once when the player's run ends, as the ghost's whole run is.
    pub fn verdict(&self, own: &dyn AnyRun, clock: Millis) -> Option<Verdict> {
        let own = Standing::of(own);
        finish::judge(self.contest, (&own, clock), (&self.last, Millis::MAX))
    }
}
