//! Whether a run ranks, and on which boards.

use engine::{About, AnyGame, AnyRun, OptionSpec, Options, Rules};

use crate::{Board, By, is_too_fast};

/// Why a run is on no board, in a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unranked {
    #[error("Debug runs are not ranked.")]
    Debug,
    #[error("Runs that take hints are not ranked.")]
    Assisted,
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
    pub game: &'a dyn AnyGame,
    pub rules: Rules,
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
            rules: game.about().rules,
            options,
            assisted: false,
            lost: false,
            daily: None,
            ticket: false,
            too_fast: false,
        }
    }

    /// A run as it stands, under the newest rules, with no ticket and not a daily.
    pub fn of(game: &'a dyn AnyGame, run: &'a dyn AnyRun) -> Self {
        Self {
            assisted: run.report().assisted,
            lost: run.outcome().is_some_and(|outcome| !outcome.won),
            too_fast: is_too_fast(run.log()),
            ..Self::planned(game, run.options())
        }
    }

    /// The boards that the run enters, daily ones first. There is at least one.
    pub fn boards(&self) -> Result<Vec<Board>, Unranked> {
        let about = self.game.about();
        let difficulty = ranked_difficulty(about, self.options)?;
        if self.assisted {
            return Err(Unranked::Assisted);
        }
        let against_clock = self.game.competition().against_clock;
        if against_clock && !self.ticket {
            return Err(Unranked::NeedsTicket(about.name));
        }
        if against_clock && self.too_fast {
            return Err(Unranked::TooFast(about.name));
        }
        let mut boards = Vec::new();
        let mut enter = |date: Option<&str>, timed: bool| {
            let open = [
                (By::Score, timed || !against_clock),
                (By::Time, timed && !self.lost),
            ];
            for (by, _) in open.into_iter().filter(|(_, is_open)| *is_open) {
                boards.push(Board {
                    game: about.id.to_owned(),
                    rules: self.rules,
                    difficulty: difficulty.clone(),
                    by,
                    date: date.map(str::to_owned),
                });
            }
        };
        if self.daily.is_some() {
            enter(self.daily, self.is_timed());
        }
        // A daily's seed is known beforehand, so its ticket counts on that day's boards only.
        enter(None, self.is_timed_on_fresh_seed());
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
        ranked_difficulty(self.game.about(), self.options)
    }
}

/// The options of a ranked run: the chosen difficulty, and nothing else.
pub fn ranked_options(chosen: &Options) -> Options {
    let is_difficulty = |(key, _): &(&str, &str)| *key == OptionSpec::DIFFICULTY.key;
    chosen.iter().filter(is_difficulty).collect()
}

fn ranked_difficulty(about: &About, options: &Options) -> Result<String, Unranked> {
    if options.is_debug() {
        return Err(Unranked::Debug);
    }
    let resolved = options.resolve(about);
    let options = resolved.as_ref().unwrap_or(options);
    let changed = options.changed(about);
    let label = |key| {
        let spec = about.options.iter().find(|spec| spec.key == key);
        spec.map_or(key, |spec| spec.label)
    };
    let labels: Vec<&str> = (changed.iter())
        .filter(|(key, _)| resolved.is_err() || *key != OptionSpec::DIFFICULTY.key)
        .map(|(key, _)| label(key))
        .collect();
    if !labels.is_empty() {
        return Err(Unranked::Options(labels.join(", ")));
    }
    Ok(match options.get(OptionSpec::DIFFICULTY.key) {
        "" => OptionSpec::DIFFICULTY.default.to_owned(),
        chosen => chosen.to_owned(),
    })
}
