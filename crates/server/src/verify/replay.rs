//! Finding out what a record really did.

use std::time::Duration;

use engine::record::FORMAT;
use engine::{AnyGame, AnyRun, Millis, Options, Record, RecordError, Rules, Seed};
use ranking::api::Code;
use ranking::{Attempt, Board, Unranked};

use super::stopwatch::Stopwatch;
use crate::calendar::Daily;
use crate::{Fault, Games, Id};

/// The largest request, and so the largest code.
pub const MAX_BODY_BYTES: usize = 256 * 1024;
pub const MAX_ACTIONS: usize = 50_000;
const ACTIONS_BETWEEN_LOOKS: usize = 8;

/// A finished run on ranked options, with the figures of our own replay.
pub(crate) struct Verified {
    pub id: Id,
    pub game: &'static dyn AnyGame,
    pub rules: Rules,
    pub seed: Seed,
    pub difficulty: String,
    pub score: u32,
    pub millis: Millis,
    /// The share code, without whatever was pasted around it.
    pub code: String,
    options: Options,
    won: bool,
    assisted: bool,
}

impl Verified {
    pub(crate) fn boards(
        &self,
        daily: Option<&Daily>,
        ticket: bool,
    ) -> Result<Vec<Board>, Unranked> {
        let attempt = Attempt {
            game: self.game,
            rules: self.rules,
            options: &self.options,
            assisted: self.assisted,
            lost: !self.won,
            daily: daily.map(Daily::date),
            ticket,
        };
        attempt.boards()
    }
}

/// Whatever can be refused without a replay is refused first.
pub(crate) fn replay(games: Games, code: String, work_limit: Duration) -> Result<Verified, Fault> {
    let record = Record::from_code(&code)?;
    let found = games.iter().find(|game| game.about().id == record.game);
    let game = *found.ok_or_else(|| RecordError::UnknownGame(record.game.clone()))?;
    let Some(outcome) = &record.outcome else {
        let cause = "the run is unfinished: only one that has ended can rank";
        return Err(Fault::new(Code::Unfinished, cause));
    };
    let difficulty = Attempt::planned(game, &record.options).difficulty()?;
    let run = resume_within(game, &record, work_limit)?;
    Ok(Verified {
        id: Id::of_run(record.rules, &*run),
        game,
        rules: record.rules,
        seed: record.seed,
        difficulty,
        score: outcome.score,
        millis: run.log().millis(),
        // Writing a code costs a good part of what replaying it does.
        code: if is_bare(&code) {
            code
        } else {
            record.to_code()
        },
        options: run.options().clone(),
        won: outcome.won,
        assisted: run.report().assisted,
    })
}

/// [`AnyGame::resume`], with an eye on the work done.
fn resume_within(
    game: &dyn AnyGame,
    record: &Record,
    work_limit: Duration,
) -> Result<Box<dyn AnyRun>, Fault> {
    let actions = record.log.len();
    if actions > MAX_ACTIONS {
        let cause = format!("the record has {actions} actions: the work limit is {MAX_ACTIONS}");
        return Err(Fault::new(Code::WorkLimit, cause));
    }
    let stopwatch = Stopwatch::start();
    let started = game.start_with_rules(record.rules, record.seed, &record.options);
    let mut run = started.map_err(RecordError::from)?;
    for ((at, encoded), number) in record.log.iter().zip(1usize..) {
        let replayed = run.act_encoded(at, encoded);
        replayed.map_err(|cause| RecordError::Illegal { number, cause })?;
        if number.is_multiple_of(ACTIONS_BETWEEN_LOOKS) && stopwatch.is_past(work_limit) {
            let millis = work_limit.as_millis();
            let cause = format!("the record is too slow to replay: the work limit is {millis} ms");
            return Err(Fault::new(Code::WorkLimit, cause));
        }
    }
    if run.check() != record.check || run.outcome() != record.outcome.as_ref() {
        return Err(RecordError::Mismatch.into());
    }
    Ok(run)
}

fn is_bare(code: &str) -> bool {
    let is_symbol = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
    let body = code.strip_prefix(&format!("UC{FORMAT}-"));
    body.is_some_and(|body| body.bytes().all(is_symbol))
}
