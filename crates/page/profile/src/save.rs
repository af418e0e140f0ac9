//! A run in progress, as it is stored.

use engine::Millis;
use serde::{Deserialize, Serialize};

use crate::online::HeldTicket;
use crate::unknown::Unknown;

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
