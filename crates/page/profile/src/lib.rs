//! Internal to Undercroft: settings, statistics and saves, as versioned JSON.
//!
//! Every part keeps the fields that it does not know, so that a profile loses nothing by passing
//! through an older page.

mod address;
mod backup;
mod career;
mod history;
mod online;
mod settings;
pub mod storage;

use std::collections::BTreeMap;

use engine::{AnyRun, Millis};
use serde::{Deserialize, Serialize};

pub use address::{BadAddress, server_address};
pub use backup::{Backup, HEAD_BYTES, KEY_WARNING, LARGE_FILE_BYTES, Unreadable};
pub use career::Career;
pub use history::{Best, FinishedRun};
pub use online::{Account, HeldTicket, OldKey, Online, RefusedRun, TicketTerms, WaitingRun};
pub use settings::{Settings, Speed};

/// Raised only when older code would misread a profile. New fields do not need it.
pub const VERSION: u32 = 1;

/// Fields of a later version.
pub type Unknown = BTreeMap<String, serde_json::Value>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    version: u32,
    #[serde(default)]
    pub settings: Settings,
    /// By game id.
    #[serde(default)]
    pub games: BTreeMap<String, Career>,
    /// Newest first.
    #[serde(default)]
    pub history: Vec<FinishedRun>,
    /// In no order: see [`Profile::best_runs`].
    #[serde(default)]
    bests: Vec<FinishedRun>,
    #[serde(default)]
    pub online: Online,
    #[serde(flatten)]
    unknown: Unknown,
}

/// A run in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub code: String,
    /// The play clock, which may be later than the last action.
    pub clock: Millis,
    pub depth: u32,
    /// The date, if it is a daily run.
    #[serde(default)]
    pub daily: Option<String>,
    /// The leaderboard ticket that the run was started with.
    #[serde(default)]
    pub ticket: Option<HeldTicket>,
    /// It came from a link or is the daily, and has not been played. The game's gate does not lead to it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_preview: bool,
    /// Kept until this version plays the run on.
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Settings::default(),
            games: BTreeMap::new(),
            history: Vec::new(),
            bests: Vec::new(),
            online: Online::default(),
            unknown: Unknown::new(),
        }
    }
}

impl Profile {
    pub fn career_mut(&mut self, game: &str) -> &mut Career {
        self.games.entry(game.to_owned()).or_default()
    }

    /// Takes in an ended run. Store the result and delete the run's save in one transaction.
    pub fn settle(&mut self, run: &dyn AnyRun, daily: Option<&str>, today: &str) {
        let Some(outcome) = run.outcome() else {
            return;
        };
        let game = run.about().id;
        self.career_mut(game).settle(run, outcome, daily);
        self.remember(run, outcome, daily, today);
    }
}
