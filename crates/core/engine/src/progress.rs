//! What a player keeps of a game between runs.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Game, Options, Outcome, Seed};

/// A game's own lasting state. Statistics, achievements and the codex are kept for it by the profile.
///
/// It outlasts every edition, so it holds plain ids, some of which a given ruleset may not know.
pub trait Progress<G: Game>:
    Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// Raise this when older code could not read the new form. Older forms must still deserialise.
    const VERSION: u32;

    /// Writes what has been earned into the options of a new run. Dailies skip this.
    fn begin(&self, ruleset: &'static G::Ruleset, options: &mut Options);

    /// Takes in an ended run. Called once a run, and never for a replay.
    fn settle(&mut self, game: &G, outcome: &Outcome);

    /// Takes in what a run in progress has earned for good, such as a star, and says whether any of it is
    /// new. It is called at every save.
    fn keep_earnings(&mut self, _game: &G) -> bool {
        false
    }

    /// Takes out of `options` whatever stakes a player's progress on the run. It must play the same.
    fn lend(_options: &mut Options) {}

    /// Whether this progress has been staked on `seed` before, and so cannot be again.
    fn is_repeat(&self, _seed: Seed) -> bool {
        false
    }

    /// Takes in all that can be united of the same player's progress on another device. Doing so again adds nothing.
    fn absorb(&mut self, other: &Self, ruleset: &'static G::Ruleset);

    /// If each has something that cannot be united, and so only one can be kept: what it is, and each side's, in words.
    fn dispute(&self, _other: &Self) -> Option<(&'static str, [String; 2])> {
        None
    }

    /// What settling would destroy if the player gave up now, in whole sentences.
    fn cost_of_giving_up(&self, _game: &G) -> Option<String> {
        None
    }
}

/// For a game in which nothing carries over.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct NoProgress {}

impl<G: Game> Progress<G> for NoProgress {
    const VERSION: u32 = 1;

    fn begin(&self, _ruleset: &'static G::Ruleset, _options: &mut Options) {}

    fn settle(&mut self, _game: &G, _outcome: &Outcome) {}

    fn absorb(&mut self, _other: &Self, _ruleset: &'static G::Ruleset) {}
}

/// A [`Progress`] as the profile stores it. The default is that of a new player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedProgress {
    version: u32,
    data: serde_json::Value,
}

#[derive(Debug, thiserror::Error)]
pub enum UnreadableProgress {
    #[error("its progress was saved by a newer Undercroft (version {0})")]
    Newer(u32),
    #[error("its progress is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

impl SavedProgress {
    pub fn of<G: Game>(progress: &G::Progress) -> Self {
        Self {
            version: G::Progress::VERSION,
            data: serde_json::to_value(progress).expect("progress is plain data"),
        }
    }

    pub fn read<G: Game>(&self) -> Result<G::Progress, UnreadableProgress> {
        match self.version {
            0 => Ok(G::Progress::default()),
            version if version > G::Progress::VERSION => Err(UnreadableProgress::Newer(version)),
            _ => Ok(G::Progress::deserialize(&self.data)?),
        }
    }
}
