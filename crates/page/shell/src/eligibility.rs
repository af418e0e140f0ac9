//! Whether an ended run is worth sending to a leaderboard.

use engine::{AnyGame, AnyRun, Seed};
use profile::Career;
use ranking::Attempt;

use crate::Opened;

/// A sentence for the player. `career` is as it was before the run was settled, which uses up the day's try.
pub fn why_unranked(
    game: &dyn AnyGame,
    ended: &Opened,
    career: &Career,
    today: &str,
) -> Option<String> {
    let is_first_try = (ended.daily.as_ref()).is_some_and(|day| !career.dailies.contains_key(day));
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
    let about = run.about();
    let latest = career.dailies.keys().rev().take(2).map(String::as_str);
    let mut days = latest.chain([today]);
    days.any(|day| Seed::daily(about.id, about.rules, day) == run.seed())
}
