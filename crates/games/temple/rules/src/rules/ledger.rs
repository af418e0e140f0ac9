//! What has happened in a run.

use engine::Millis;
use engine::content::HandleSet;

use super::event::Clear;
use super::shop::{Fortune, Wager};
use crate::content::Idea;

#[derive(Clone, Default)]
pub(crate) struct Ledger {
    pub clears: Vec<Clear>,
    pub wagers: Vec<Wager>,
    pub ideas: HandleSet<Idea>,
    pub hints: u32,
    /// Chambers cleared before the oracle was first asked.
    pub unaided: u32,
    pub most_mana: u32,
    /// The least lead with which a chamber was cleared.
    pub closest_call: Option<Millis>,
}

impl Ledger {
    pub fn sum(&self, part: impl Fn(&Clear) -> u32) -> u32 {
        self.clears.iter().map(part).sum()
    }

    /// Chambers cleared at par without the oracle.
    pub fn stars(&self) -> u32 {
        self.sum(|clear| clear.perfect.into())
    }

    pub fn has_star_from(&self, least_par: u32) -> bool {
        let mut clears = self.clears.iter();
        clears.any(|clear| clear.perfect && clear.par >= least_par)
    }

    pub fn has_wagered(&self, fortune: Fortune, least_stake: u32) -> bool {
        let mut wagers = self.wagers.iter();
        wagers.any(|wager| wager.fortune == fortune && wager.stake >= least_stake)
    }

    /// The most chambers in a row at par.
    pub fn best_streak(&self) -> usize {
        self.clears
            .split(|clear| !clear.perfect)
            .map(<[Clear]>::len)
            .max()
            .unwrap_or(0)
    }
}
