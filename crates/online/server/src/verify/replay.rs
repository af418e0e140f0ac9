//! Finding out what a record really did.

use std::time::Duration;

use engine::{AnyGame, AnyRun, Millis, Options, Outcome, Record, RecordError, Rules, Seed};
use ranking::api::Code;
use ranking::{Attempt, is_too_fast};

use super::stopwatch::Stopwatch;
use crate::calendar::Daily;
use crate::{Fault, Games, Id};

/// The largest request, and so the largest code.
pub const MAX_BODY_BYTES: usize = 256 * 1024;
pub const MAX_ACTIONS: usize = 50_000;
const ACTIONS_BETWEEN_LOOKS: usize = 8;
/// Asking a run for its report costs about as much as an action does.
const ACTIONS_BETWEEN_REPORTS: usize = 32;

/// Which options a run may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Admit {
    Ranked,
    /// A contest has terms of its own to hold them against.
    Any,
}

pub(crate) enum Replayed {
    Whole(Verified),
    /// It takes a hint, and so cannot rank. Hints are slow to work out, so it was followed no further.
    Assisted {
        game: &'static str,
        rules: Rules,
        seed: Seed,
    },
}

/// A finished run, with the figures of our own replay.
pub(crate) struct Verified {
    pub id: Id,
    /// The edition that it was played in.
    pub game: &'static dyn AnyGame,
    pub seed: Seed,
    pub score: u32,
    /// The time that ranks: that of the win, and otherwise of the last move.
    pub millis: Millis,
    /// The time of the last move, which a ticket's clock is held against.
    pub played_millis: Millis,
    /// The share code as we write it: without any padding that it came with, and with our own words for its cause.
    pub code: String,
    pub options: Options,
    pub won: bool,
    pub too_fast: bool,
}

impl Verified {
    pub(crate) fn attempt<'a>(&'a self, daily: Option<&'a Daily>, ticket: bool) -> Attempt<'a> {
        Attempt {
            lost: !self.won,
            daily: daily.map(Daily::date),
            ticket,
            too_fast: self.too_fast,
            ..Attempt::planned(self.game, &self.options)
        }
    }
}

/// Whatever can be refused without a replay is refused first.
pub(crate) fn replay(
    games: Games,
    code: &str,
    admit: Admit,
    work_limit: Duration,
) -> Result<Replayed, Fault> {
    let record = Record::from_code(code)?;
    let found = games.iter().find(|game| game.about().id == record.game);
    let newest = found.ok_or_else(|| RecordError::UnknownGame(record.game.clone()))?;
    let game = newest.under(record.rules).map_err(RecordError::from)?;
    let Some((won, score)) = record.outcome.as_ref().map(Outcome::result) else {
        let cause = "the run is unfinished: only one that has ended can rank";
        return Err(Fault::new(Code::Unfinished, cause));
    };
    if admit == Admit::Ranked {
        Attempt::planned(game, &record.options).difficulty()?;
    }
    let Some(run) = resume_within(game, &record, work_limit)? else {
        return Ok(Replayed::Assisted {
            game: game.about().id,
            rules: record.rules,
            seed: record.seed,
        });
    };
    Ok(Replayed::Whole(Verified {
        id: Id::of_run(&*run),
        game,
        seed: record.seed,
        score,
        millis: run.result_millis(),
        played_millis: run.log().millis(),
        code: run.record().to_code(),
        options: run.options().clone(),
        won,
        too_fast: is_too_fast(&*run),
    }))
}

/// [`AnyGame::resume`], with an eye on the work done. It gives no run if that takes a hint.
fn resume_within(
    game: &dyn AnyGame,
    record: &Record,
    work_limit: Duration,
) -> Result<Option<Box<dyn AnyRun>>, Fault> {
    let actions = record.log.len();
    if actions > MAX_ACTIONS {
        let cause = format!("the record has {actions} actions: the work limit is {MAX_ACTIONS}");
        return Err(Fault::new(Code::WorkLimit, cause));
    }
    let stopwatch = Stopwatch::start();
    let mut run = game.restart(record)?;
    for ((at, encoded), number) in record.log.iter().zip(1usize..) {
        let replayed = run.act_encoded(at, encoded);
        replayed.map_err(|cause| RecordError::Illegal { number, cause })?;
        if number.is_multiple_of(ACTIONS_BETWEEN_REPORTS) && run.report().assisted {
            return Ok(None);
        }
        if number.is_multiple_of(ACTIONS_BETWEEN_LOOKS) && stopwatch.is_past(work_limit) {
            let millis = work_limit.as_millis();
            let cause = format!("the record is too slow to replay: the work limit is {millis} ms");
            return Err(Fault::new(Code::WorkLimit, cause));
        }
    }
    if !run.bears_out(record) {
        return Err(RecordError::Mismatch.into());
    }
    Ok((!run.report().assisted).then_some(run))
}
