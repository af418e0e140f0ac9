//! The Daily Five, as the page offers it.

use engine::text::{capitalised, counted};
use engine::{Options, Record, Seed};
use profile::{FinishedRun, Profile};
use routes::Request;
pub use story::DAILY_GAME;

use crate::calendar::is_date;

/// The option that names a past day.
const DAY: &str = "day";

/// What its gate leads to: today's, unless a run is under way or a day that is past is named.
pub fn request(asked: &Request, has_run_under_way: bool, today: &str) -> Request {
    let is_not_past = |day| is_date(day) && day >= today;
    match asked {
        Request::Any if !has_run_under_way => Request::Daily,
        Request::Custom { options, .. } if past_day(options).is_some_and(is_not_past) => {
            Request::Daily
        }
        _ => asked.clone(),
    }
}

pub fn past_day(options: &Options) -> Option<&str> {
    Some(options.get(DAY)).filter(|day| !day.is_empty())
}

/// Whether a record would show today's daily, of any game, to a player whose own try is not over.
pub fn is_closed(record: &Record, profile: &Profile, today: &str) -> bool {
    let is_todays = match past_day(&record.options).filter(|_| record.game == DAILY_GAME) {
        Some(day) => day == today,
        None => record.seed == Seed::daily(&record.game, record.rules, today),
    };
    let career = profile.games.get(&record.game);
    is_todays && career.is_none_or(|career| career.daily(record.rules, today).is_none())
}

/// Today's try that counted, for as long as it is in the history.
pub fn first_try<'a>(profile: &'a Profile, today: &str) -> Option<&'a FinishedRun> {
    let is_todays =
        |run: &&FinishedRun| run.game == DAILY_GAME && run.daily.as_deref() == Some(today);
    profile.history.iter().rfind(is_todays)
}

/// How today stands, in a few words.
pub fn standing(profile: &Profile, is_under_way: bool, today: &str) -> String {
    let outcome = profile.games.get(DAILY_GAME);
    let outcome = outcome.and_then(|career| career.daily_of_any_edition(today));
    match outcome {
        Some(outcome) => capitalised(&outcome.cause),
        None if is_under_way => "Continue".to_owned(),
        None => "Ready to play".to_owned(),
    }
}

/// `None` before the first day of one.
pub fn streak_words(profile: &Profile, today: &str) -> Option<String> {
    let days = profile.daily_streak(DAILY_GAME, today);
    (days > 0).then(|| format!("Streak: {}", counted(days, "day")))
}
