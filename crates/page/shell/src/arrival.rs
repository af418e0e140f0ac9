//! What a game's address shows.

use engine::{AnyGame, Seed};
use profile::{FinishedRun, Profile};
use routes::Request;

use crate::opened::Opened;

/// The player's coming to `#/GAME`.
pub struct Arrival<'a> {
    /// The newest edition.
    pub game: &'a dyn AnyGame,
    pub request: &'a Request,
    /// The UTC date.
    pub today: &'a str,
    /// After a reload or Back: the seed that was played at this place in the browser's history.
    pub played_here: Option<Seed>,
}

pub enum Opening {
    Resume(Opened),
    /// The end screen of this run, again.
    Ended(FinishedRun),
    /// The run that is asked for would give up the one in progress.
    AskToReplace,
    Start,
}

impl Arrival<'_> {
    pub fn decide(&self, saved: Option<Opened>, profile: &Profile) -> Opening {
        // A daily that was only looked at is not worth playing once its day or its edition is over.
        let is_stale = |saved: &Opened| {
            let is_todays = saved.daily.as_deref() == Some(self.today);
            saved.awaits_first_move() && !(is_todays && saved.run.rules() == self.game.rules())
        };
        let saved = saved.filter(|saved| !is_stale(saved));
        let is_played_here = |seed| Some(seed) == self.played_here;
        let mut history = profile.history.iter();
        let id = self.game.about().id;
        let ended = history.find(|run| run.game == id && is_played_here(run.seed));
        match (saved, ended) {
            (Some(saved), _) if is_played_here(saved.run.seed()) => Opening::Resume(saved),
            (_, Some(ended)) => Opening::Ended(ended.clone()),
            (Some(saved), _) if self.asks_for(&saved) => Opening::Resume(saved),
            (Some(saved), _) if !saved.is_replaceable() => Opening::AskToReplace,
            _ => Opening::Start,
        }
    }

    fn asks_for(&self, saved: &Opened) -> bool {
        match self.request {
            Request::Any => !saved.is_preview(),
            Request::Daily => saved.daily.as_deref() == Some(self.today),
            Request::BadRules(_) => false,
            Request::Custom { seed, options, .. } => {
                let mut options = options.clone();
                if saved.run.options().is_debug() {
                    options = options.with_debug();
                }
                let rules = self.request.edition().unwrap_or(self.game.rules());
                rules == saved.run.rules()
                    && seed.is_none_or(|seed| seed == saved.run.seed())
                    && options.resolve(saved.run.edition()).as_ref() == Ok(saved.run.options())
            }
        }
    }
}
