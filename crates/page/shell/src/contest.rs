//! What the page decides and says about a contest.

use std::fmt;
use std::str::FromStr;

use engine::text::{capitalised, counted};
use engine::{AnyGame, Options};
use profile::KnownContest;
use ranking::api::{Code, Failure};
use ranking::contest::{CONTESTS, Phase, Terms};
use routes::Route;

use crate::outbox::sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContestId(u128);

impl FromStr for ContestId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = u128::from_str_radix(text, 16)
            .ok()
            .filter(|_| text.len() == 32);
        number
            .map(Self)
            .ok_or("that link to a contest is cut short or altered")
    }
}

impl fmt::Display for ContestId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:032x}", self.0)
    }
}

impl ContestId {
    /// `view` is empty, `play` or `projector`.
    pub fn route(self, view: &str) -> Route {
        let path = format!("{self}/{view}").trim_end_matches('/').to_owned();
        Route::Contest { path }
    }

    pub fn api_path(self, tail: &str) -> String {
        format!("{CONTESTS}/{self}{tail}")
    }

    pub fn slot(self) -> String {
        format!("contest-{self}")
    }
}

/// Such as "Ends in 1 day 3 hours" or "Starts in 4:59".
pub fn countdown(terms: &Terms, now: u64) -> String {
    match terms.phase_at(now) {
        Phase::Waiting => format!("Starts in {}", span(terms.from - now)),
        Phase::Open => format!("Ends in {}", span(terms.to - now)),
        Phase::Over => "Final results".to_owned(),
    }
}

fn span(millis: u64) -> String {
    let seconds = millis.div_ceil(1000);
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    match (days, hours) {
        (0, 0) => format!("{minutes}:{:02}", seconds % 60),
        (0, _) => format!("{} {} min", counted(hours, "hour"), minutes % 60),
        (1, _) => format!("{} {}", counted(days, "day"), counted(hours % 24, "hour")),
        _ => counted(days, "day"),
    }
}

/// Such as "Crypt · Difficulty: hard · 3 tries each".
pub fn terms_line(game: &dyn AnyGame, terms: &Terms) -> String {
    let mut parts = vec![game.about().name.to_owned()];
    if !crate::editions::is_newest(game) {
        parts.push(format!("Edition {}", terms.rules));
    }
    for (key, value) in terms.options.iter() {
        let label = game.edition().option(key).map_or(key, |spec| spec.label);
        parts.push(format!("{}: {value:.40}", capitalised(label)));
    }
    parts.push(match terms.tries {
        1 => "One try each".to_owned(),
        tries => format!("{tries} tries each"),
    });
    parts.join(" · ")
}

/// Those of the chosen options that the edition has.
pub fn options_for(game: &dyn AnyGame, chosen: &Options) -> Options {
    let edition = game.edition();
    let accepts = |(key, value): &(&str, &str)| {
        edition
            .option(key)
            .is_some_and(|spec| spec.accept(value).is_ok())
    };
    chosen.iter().filter(accepts).collect()
}

/// Takes the server's answer about the oldest unsent run, and says whether that run is done with.
pub fn apply_answer(known: &mut KnownContest, failure: Option<&Failure>) -> bool {
    if failure.is_some_and(|failure| failure.code.is_temporary() || failure.code == Code::Internal)
    {
        return false;
    }
    known.refusal = failure.map(sentence);
    known.unsent.drain(..known.unsent.len().min(1));
    true
}
