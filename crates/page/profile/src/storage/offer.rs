//! When the page offers a backup, or an import.

use serde::{Deserialize, Serialize};

use super::timestamp::Timestamp;
use crate::backup::Backup;

/// Once answered, the offer returns after this many more runs, or after a week with any.
const QUIET_RUNS: u64 = 10;
const QUIET_MILLIS: Timestamp = 7 * 24 * 60 * 60 * 1000;

/// What the browser says of itself and of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surroundings {
    /// The answer of `navigator.storage.persisted()`. False where there is none to ask.
    pub is_persisted: bool,
    pub is_local_file: bool,
    pub is_firefox: bool,
    pub is_home_screen_app: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    /// Any browser may clear it when short of space, and Safari does after about a week away.
    Eviction,
    /// Firefox keeps a local file's storage under its path, persisted or not.
    TiedToPath,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Backup(Risk),
    /// A home-screen app may not share the browser's storage.
    Import,
}

/// How things stood when the player last exported, imported or declined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    runs: u64,
    at: Timestamp,
}

impl Answer {
    pub fn new(backup: &Backup, now: Timestamp) -> Self {
        Self {
            runs: runs_to_lose(backup),
            at: now,
        }
    }

    fn still_holds(self, runs: u64, now: Timestamp) -> bool {
        let new_runs = runs.saturating_sub(self.runs);
        let is_recent = now.abs_diff(self.at) < QUIET_MILLIS;
        // An answer given with nothing to lose was not about a backup.
        self.runs > 0 && (new_runs == 0 || (is_recent && new_runs < QUIET_RUNS))
    }
}

impl Surroundings {
    pub fn risk(self) -> Option<Risk> {
        if self.is_local_file && self.is_firefox {
            Some(Risk::TiedToPath)
        } else if self.is_persisted {
            None
        } else {
            Some(Risk::Eviction)
        }
    }

    pub fn offer(self, backup: &Backup, answer: Option<Answer>, now: Timestamp) -> Option<Offer> {
        let runs = runs_to_lose(backup);
        if runs == 0 {
            return (self.is_home_screen_app && answer.is_none()).then_some(Offer::Import);
        }
        if answer.is_some_and(|answer| answer.still_holds(runs, now)) {
            return None;
        }
        self.risk().map(Offer::Backup)
    }
}

/// Finished runs, and those in progress that are past their first floor.
fn runs_to_lose(backup: &Backup) -> u64 {
    let under_way = backup.saves.values().filter(|save| save.depth > 1);
    backup.finished_runs() + under_way.count() as u64
}
