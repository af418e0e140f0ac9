//! What a player keeps of a game between runs.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Options, Outcome, Seed};

/// A game's own lasting state. Statistics, achievements and the codex are kept for it by the profile.
pub trait Progress<G>:
    Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// Raise this when older code could not read the new form. Older forms must still deserialise.
    const VERSION: u32;

    /// Writes what has been earned into the options of a new run. Dailies skip this.
    fn begin(&self, options: &mut Options);

    /// Takes in an ended run. Called once a run, and never for a replay.
    fn settle(&mut self, game: &G, outcome: &Outcome);

    /// Takes out of `options` whatever stakes a player's progress on the run. It must play the same.
    fn lend(_options: &mut Options) {}

    /// Whether this progress has been staked on `seed` before, and so cannot be again.
    fn is_repeat(&self, _seed: Seed) -> bool {
        false
    }

    /// What settling would destroy if the player gave up now, in whole sentences.
    fn cost_of_giving_up(&self, _game: &G) -> Option<String> {
        None
    }
}

/// For a game in which nothing carries over.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct NoProgress {}

impl<G> Progress<G> for NoProgress {
    const VERSION: u32 = 1;

    fn begin(&self, _options: &mut Options) {}

    fn settle(&mut self, _game: &G, _outcome: &Outcome) {}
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
    pub fn pack<G, P: Progress<G>>(progress: &P) -> Self {
        Self {
            version: P::VERSION,
            data: serde_json::to_value(progress).expect("progress is plain data"),
        }
    }

    pub fn unpack<G, P: Progress<G>>(&self) -> Result<P, UnreadableProgress> {
        match self.version {
            0 => Ok(P::default()),
            version if version > P::VERSION => Err(UnreadableProgress::Newer(version)),
            _ => Ok(P::deserialize(&self.data)?),
        }
    }
}
