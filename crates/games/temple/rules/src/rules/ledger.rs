//! What has happened in a run.

use engine::Millis;
use engine::content::HandleSet;

use super::event::Clear;
use super::shop::{Fortune, Wager};
use crate::content::{Blessing, Idea, SpecialStone, Tool};

#[derive(Clone, Default)]
pub(crate) struct Ledger {
    pub clears: Vec<Clear>,
    pub wagers: Vec<Wager>,
    pub ideas: HandleSet<Idea>,
    pub stones: HandleSet<SpecialStone>,
    /// Those that have been on sale, or given.
    pub tools: HandleSet<Tool>,
    pub blessings: HandleSet<Blessing>,
    pub hints: u32,
    pub tools_used: u32,
    /// Tools that blessings have given.
    pub gifts: u32,
    pub mana_earned: u32,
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

    pub fn gems(&self) -> u32 {
        self.sum(|clear| clear.gem.into())
    }

    /// The most chambers in a row that pass a test.
    pub fn best_streak(&self, passes: fn(&Clear) -> bool) -> usize {
        self.clears
            .split(|clear| !passes(clear))
            .map(<[Clear]>::len)
            .max()
            .unwrap_or(0)
    }
}
