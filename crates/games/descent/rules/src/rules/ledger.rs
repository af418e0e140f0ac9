//! What a run remembers for its report.

use std::collections::BTreeMap;

use engine::content::{Handle, HandleSet};

use super::hero::Hero;
use super::node::Trial;
use crate::content::{Kind, Relic};

const CLOSE_CALL: u32 = 2;

#[derive(Clone, Default)]
pub struct Ledger {
    /// The game of each stage started, second tries included.
    pub played: Vec<Kind>,
    pub assisted: bool,
    pub doubled: bool,
    pub starting_kit: HandleSet<Relic>,
    /// Relics that have been held or offered.
    pub met: HandleSet<Relic>,
    pub failed: u32,
    pub health_lost: u32,
    /// The health lost in each game, whatever was healed.
    pub harm: BTreeMap<Kind, u32>,
    pub had_close_call: bool,
}

impl Ledger {
    pub fn of(hero: &Hero) -> Self {
        let mut ledger = Self::default();
        ledger.meet(&hero.relics);
        ledger.starting_kit = ledger.met.clone();
        ledger
    }

    pub fn meet(&mut self, relics: &[Handle<Relic>]) {
        for relic in relics {
            self.met.insert(*relic);
        }
    }

    /// `change` is what the stage did to health, and `health` what it left.
    pub fn close_stage(&mut self, trial: Trial, cleared: bool, change: i32, health: u32) {
        self.failed += u32::from(!cleared);
        self.health_lost += change.min(0).unsigned_abs();
        self.had_close_call |= cleared && trial.boss.is_some() && health <= CLOSE_CALL;
    }
}
