//! Whether a run will rank, and whether an ended one is worth sending.

use engine::{AnyGame, AnyRun, Options, Seed};
use profile::Career;
use ranking::{Attempt, By, Unranked};

use crate::opened::Opened;

/// How a run that has yet to start would rank, for a player who has joined.
#[derive(Debug, PartialEq, Eq)]
pub enum Forecast {
    ByScoreAndTime,
    ByScoreOnly,
    Debug,
    /// With the cause, in a sentence. Other choices would rank.
    Unranked(String),
}

pub fn forecast(game: &dyn AnyGame, options: &Options, has_own_seed: bool) -> Forecast {
    let attempt = Attempt {
        ticket: !has_own_seed,
        ..Attempt::planned(game, options)
    };
    match attempt.boards() {
        Ok(boards) if boards.iter().any(|board| board.by == By::Time) => Forecast::ByScoreAndTime,
        Ok(_) => Forecast::ByScoreOnly,
        Err(Unranked::Debug) => Forecast::Debug,
        Err(Unranked::Options(labels)) => Forecast::Unranked(format!("Not the default: {labels}.")),
        Err(Unranked::NeedsTicket(_)) => {
            Forecast::Unranked("This game ranks only on a seed from the server.".to_owned())
        }
        Err(cause) => Forecast::Unranked(cause.to_string()),
    }
}

/// A sentence for the player. `career` is as it was before the run was settled, which uses up the day's try.
pub fn why_unranked(
    game: &dyn AnyGame,
    ended: &Opened,
    career: &Career,
    today: &str,
) -> Option<String> {
    let is_untried = |day| career.daily(ended.run.rules(), day).is_none();
    let is_first_try = ended.daily.as_deref().is_some_and(is_untried);
    if !is_first_try && (ended.daily.is_some() || has_daily_seed(&*ended.run, career, today)) {
        return Some("Only the first try at a daily is ranked.".to_owned());
    }
    let attempt = Attempt {
        daily: ended.daily.as_deref(),
        // A daily's ticket that never arrived is asked for again before the run is sent.
        ticket: ended.ticket.is_some() || is_first_try,
        ..Attempt::of(game, &*ended.run)
    };
    attempt.boards().err().map(|cause| cause.to_string())
}

/// The server knows a daily by its seed, and would take such a run for the player's first try.
fn has_daily_seed(run: &dyn AnyRun, career: &Career, today: &str) -> bool {
    let mut days = career.daily_dates(run.rules()).take(2).chain([today]);
    days.any(|day| Seed::daily(run.about().id, run.rules(), day) == run.seed())
}
