//! Whether a run ranks, and on which boards.

use engine::{AnyGame, AnyRun, OptionSpec, Options};

use crate::board::{Board, By};
use crate::options::is_ranked;
use crate::pace::is_too_fast;

/// Why a run is on no board, in a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unranked {
    #[error("Debug runs are not ranked.")]
    Debug,
    #[error("Runs that take hints are not ranked.")]
    Assisted,
    /// The game's name.
    #[error("{0} ranks only the first try at the day's own.")]
    NotDaily(&'static str),
    #[error("A run that was taken over from a replay is practice, and is not ranked.")]
    Practice,
    #[error("A run on a pack keeps its own bests, and is not ranked.")]
    Pack,
    /// The labels of the options that differ.
    #[error("Ranked runs use the default options, and this one changes: {0}.")]
    Options(String),
    /// The game's name.
    #[error("{0} is played against the clock, so a run ranks only with a ticket from the server.")]
    NeedsTicket(&'static str),
    /// The game's name.
    #[error("{0} is played against the clock, and this run is faster than a person can play.")]
    TooFast(&'static str),
}

/// What decides where a run ranks. It can be judged before it starts, or once it has ended.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// The edition that it is played in, whose options it is judged by.
    pub game: &'a dyn AnyGame,
    pub options: &'a Options,
    /// Hints were taken.
    pub assisted: bool,
    /// It has ended without a win.
    pub lost: bool,
    /// The date, if this is the player's first attempt at that day's daily.
    pub daily: Option<&'a str>,
    /// It was started on a ticket, and has kept to the server's clock.
    pub ticket: bool,
    /// Its actions average less than [`LEAST_MILLIS_PER_ACTION`](crate::LEAST_MILLIS_PER_ACTION).
    pub too_fast: bool,
}

impl<'a> Attempt<'a> {
    /// A run that has yet to start, with no ticket and not a daily.
    pub fn planned(game: &'a dyn AnyGame, options: &'a Options) -> Self {
        Self {
            game,
            options,
            assisted: false,
            lost: false,
            daily: None,
            ticket: false,
            too_fast: false,
        }
    }

    /// A run as it stands, with no ticket and not a daily. `game` may be any edition of its game.
    pub fn of(game: &'a dyn AnyGame, run: &'a dyn AnyRun) -> Self {
        let edition = game.under(run.rules()).unwrap_or(game);
        Self {
            assisted: run.report().assisted,
            lost: run.outcome().is_some_and(|outcome| !outcome.won),
            too_fast: is_too_fast(run),
            ..Self::planned(edition, run.options())
        }
    }

    /// The boards that the run enters, daily ones first. There is at least one.
    pub fn boards(&self) -> Result<Vec<Board>, Unranked> {
        let about = self.game.about();
        let options = self.checked_options()?;
        if self.assisted {
            return Err(Unranked::Assisted);
        }
        if self.game.competition().daily_only && self.daily.is_none() {
            return Err(Unranked::NotDaily(about.name));
        }
        let against_clock = self.game.competition().against_clock;
        if against_clock && !self.ticket {
            return Err(Unranked::NeedsTicket(about.name));
        }
        if against_clock && self.too_fast {
            return Err(Unranked::TooFast(about.name));
        }
        let mut periods = Vec::new();
        if self.daily.is_some() {
            periods.push((self.daily, self.is_timed()));
        }
        // A daily's seed is known beforehand, so its ticket counts on that day's boards only.
        periods.push((None, self.is_timed_on_fresh_seed()));

        let board = |by, date: Option<&str>| Board {
            game: about.id.to_owned(),
            rules: self.game.rules(),
            difficulty: difficulty_of(&options),
            variant: options.variant(self.game.edition()).map(str::to_owned),
            by,
            date: date.map(str::to_owned),
        };
        let mut boards = Vec::new();
        for (date, is_timed) in periods {
            if is_timed || !against_clock {
                boards.push(board(By::Score, date));
            }
            if is_timed && !self.lost {
                boards.push(board(By::Time, date));
            }
        }
        Ok(boards)
    }

    /// Only such a run cannot be a copy of another, so only its time breaks a tie between equal scores.
    pub fn is_timed_on_fresh_seed(&self) -> bool {
        self.is_timed() && self.daily.is_none()
    }

    fn is_timed(&self) -> bool {
        self.ticket && !self.too_fast
    }

    /// The difficulty whose boards these options belong to, whatever else is true of the run.
    pub fn difficulty(&self) -> Result<String, Unranked> {
        Ok(difficulty_of(&self.checked_options()?))
    }

    /// The options with their defaults filled in, if they all rank.
    fn checked_options(&self) -> Result<Options, Unranked> {
        if self.options.is_debug() {
            return Err(Unranked::Debug);
        }
        if self.options.practice_from().is_some() {
            return Err(Unranked::Practice);
        }
        if self.options.pack().is_some() {
            return Err(Unranked::Pack);
        }
        let edition = self.game.edition();
        let resolved = self.options.resolve(edition);
        let mut labels = Vec::new();
        for (key, value) in resolved.as_ref().unwrap_or(self.options).iter() {
            match edition.option(key) {
                Some(spec) if is_ranked(spec, value) => {}
                Some(spec) => labels.push(spec.label),
                None => labels.push(key),
            }
        }
        match resolved {
            Ok(options) if labels.is_empty() => Ok(options),
            _ => Err(Unranked::Options(labels.join(", "))),
        }
    }
}

fn difficulty_of(options: &Options) -> String {
    match options.get(OptionSpec::DIFFICULTY.key) {
        "" => OptionSpec::DIFFICULTY.default.to_owned(),
        chosen => chosen.to_owned(),
    }
}
