//! The ways to play, and where each gets its boards.

use engine::{BadOptions, Options, Seed};
use schemars::JsonSchema;
use serde::Serialize;

use super::calm::Walk;
use super::custom;
use super::deal::Deal;
use super::dealer::Dealer;
use super::options::{BOARD, CALM, CUSTOM, MODE};
use crate::content::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Endless,
    Calm,
    Custom,
    /// Part of a longer journey. No option leads to it.
    Stage,
}

impl Mode {
    /// Mana is earned and spent. Without the lava the oracle is free, but marks the run.
    pub fn has_mana(self) -> bool {
        matches!(self, Self::Endless | Self::Stage)
    }
}

/// The chambers that lie ahead.
#[derive(Clone)]
pub(crate) enum Route {
    Endless(Dealer),
    Calm(Walk),
    Custom(Deal),
    Stage { dealer: Dealer, chambers: u32 },
}

impl Route {
    pub fn from_options(
        ruleset: &Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Self, BadOptions> {
        let board = options.get(BOARD);
        match options.get(MODE) {
            CALM => Walk::from_options(ruleset, seed, options).map(Self::Calm),
            // A board would be of no use to the default mode, so giving one is enough.
            mode if mode == CUSTOM || !board.is_empty() => {
                let verdict = custom::judge(ruleset, board);
                let puzzle = verdict.map_err(|fault| BadOptions::Value {
                    key: BOARD,
                    cause: fault.to_string(),
                })?;
                Ok(Self::Custom(Deal::plain(puzzle.board, puzzle.par)))
            }
            _ => Ok(Self::Endless(Dealer::new(seed, 0))),
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Endless(_) => Mode::Endless,
            Self::Calm(_) => Mode::Calm,
            Self::Custom(_) => Mode::Custom,
            Self::Stage { .. } => Mode::Stage,
        }
    }

    /// The number of chambers, unless there is no end to them.
    pub fn length(&self) -> Option<u32> {
        match self {
            Self::Endless(_) => None,
            Self::Calm(walk) => Some(walk.chambers()),
            Self::Custom(_) => Some(1),
            Self::Stage { chambers, .. } => Some(*chambers),
        }
    }

    /// The board behind each gate of the chamber that follows `cleared` others. Ask for them in order.
    pub fn deal(&mut self, ruleset: &Ruleset, cleared: u32) -> Vec<Deal> {
        match self {
            Self::Endless(dealer) | Self::Stage { dealer, .. } => dealer.deal(ruleset),
            Self::Calm(walk) => vec![walk.deal(ruleset, cleared)],
            Self::Custom(deal) => vec![*deal],
        }
    }

    /// Calm's boards are public, and known by their numbers.
    pub fn redact(&mut self) {
        if let Self::Endless(dealer) | Self::Stage { dealer, .. } = self {
            *dealer = dealer.redacted();
        }
    }

    /// What is behind the first gate of every chamber, or of the first cycle if there is no end to them.
    pub fn into_deals(mut self, ruleset: &Ruleset) -> Vec<Deal> {
        let mut deals = Vec::new();
        for cleared in 0..self.length().unwrap_or(ruleset.cycle_length()) {
            deals.push(self.deal(ruleset, cleared)[0]);
        }
        deals
    }
}
