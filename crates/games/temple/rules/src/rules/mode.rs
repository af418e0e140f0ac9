//! The ways to play, and where each gets its boards.

use engine::{BadOptions, Options, Seed};
use serde::Serialize;

use crate::calm::Walk;
use crate::custom;
use crate::deal::{Deal, Dealer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    pub fn from_options(seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let board = options.get("board");
        match options.get("mode") {
            "calm" => Walk::from_options(seed, options).map(Self::Calm),
            // A board would be of no use to the default mode, so giving one is enough.
            mode if mode == "custom" || !board.is_empty() => {
                let verdict = custom::judge(board);
                let puzzle = verdict.map_err(|fault| BadOptions::Value {
                    key: "board",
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

    /// The chamber that follows `cleared` others. Ask for them in order.
    pub fn deal(&mut self, cleared: u32) -> Deal {
        match self {
            Self::Endless(dealer) | Self::Stage { dealer, .. } => dealer.deal(),
            Self::Calm(walk) => walk.deal(cleared),
            Self::Custom(deal) => *deal,
        }
    }
}
