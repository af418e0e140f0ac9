//! The player's dealings with leaderboards.

use serde::{Deserialize, Serialize};

use crate::Unknown;

/// How many finished runs may wait to be sent. The oldest make room.
const MOST_WAITING: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Online {
    /// The secret that owns the player's rows: 32 hex digits, or empty until they first join.
    pub key: String,
    /// Whether runs may be sent. `None` until the player has been asked.
    pub consent: Option<bool>,
    /// Oldest first.
    pub waiting: Vec<WaitingRun>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// A finished run that no server has answered for yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WaitingRun {
    pub code: String,
    pub ticket: Option<String>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// A server's ticket, kept with the run that it started.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldTicket {
    pub id: String,
    /// When it arrived, in seconds since 1970 by the player's clock.
    pub since: u64,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Online {
    pub fn has_joined(&self) -> bool {
        self.consent == Some(true)
    }

    /// Queues a run, once, if the player has joined.
    pub fn queue(&mut self, code: &str, ticket: Option<&str>) {
        if !self.has_joined() || self.waiting.iter().any(|run| run.code == code) {
            return;
        }
        self.waiting.push(WaitingRun {
            code: code.to_owned(),
            ticket: ticket.map(str::to_owned),
            unknown: Unknown::new(),
        });
        let excess = self.waiting.len().saturating_sub(MOST_WAITING);
        self.waiting.drain(..excess);
    }

    /// Withdraws consent, so what was waiting is never sent. The key stays, as it owns the old rows.
    pub fn leave(&mut self) {
        self.consent = Some(false);
        self.waiting.clear();
    }
}
