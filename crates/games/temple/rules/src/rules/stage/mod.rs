//! Temple as one stage of a longer journey. An edition with a `stage.ron` plays it for tolls, and any other for strain.

mod outfitting;
mod strain;
mod tolls;
pub(crate) mod verbs;

use engine::{Seed, StageEntry, StageExit};

use super::state::Temple;
use crate::content::Ruleset;

/// Those from `boss` on need tolls, but for `move_budget`. `docs/temple.md` explains them all.
#[rustfmt::skip]
pub(crate) const MODIFIERS: &[&str] = &[
    "lead", "pace", "mana", "oracle_discount", "crowding", "fireproof", "gold",
    "boss", "pressure", "move_budget", "stalker", "steep", "no_undo", "no_oracle", "no_gifts",
    "glow", "free_question", "patience",
];

impl Temple {
    pub(crate) fn for_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        match &ruleset.stage {
            Some(rules) => Self::for_tolls(ruleset, rules, seed, entry),
            None => Self::for_strain(ruleset, seed, entry),
        }
    }

    pub(crate) fn health_left(&self) -> u32 {
        match &self.visit {
            Some(visit) => visit.health,
            None => self.health_after_strain(),
        }
    }

    pub(crate) fn takings(&self) -> Option<StageExit> {
        match &self.visit {
            Some(visit) => self.exit_after_tolls(visit),
            None => self.exit_after_strain(),
        }
    }
}
