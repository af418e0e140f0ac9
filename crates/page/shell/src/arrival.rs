//! What a game's address shows.

use engine::Seed;
use profile::{FinishedRun, Profile};
use routes::Request;

use crate::Opened;

/// The player's coming to `#/GAME`.
pub struct Arrival<'a> {
    pub game: &'a str,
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
        // A daily that was only looked at is not worth playing once its day is over.
        let is_stale = |saved: &Opened| {
            saved.awaits_first_move() && saved.daily.as_deref() != Some(self.today)
        };
        let saved = saved.filter(|saved| !is_stale(saved));
        let is_played_here = |seed| Some(seed) == self.played_here;
        let mut history = profile.history.iter();
        let ended = history.find(|run| run.game == self.game && is_played_here(run.seed));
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
            Request::Custom { seed, options } => {
                let mut options = options.clone();
                if saved.run.options().is_debug() {
                    options = options.with_debug();
                }
                seed.is_none_or(|seed| seed == saved.run.seed())
                    && options.resolve(saved.run.about()).as_ref() == Ok(saved.run.options())
            }
        }
    }
}
