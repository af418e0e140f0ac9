//! A card's job, and the ways of winning that it serves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Suit {
    Strike,
    Move,
    Guard,
    Trick,
}

/// Cards that work together. No rule reads it: it guides players and bots as they pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Family {
    Throwing,
    Traps,
    Shields,
    Discards,
    Helpers,
    Chains,
    Fire,
}

impl Suit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Strike => "strike",
            Self::Move => "move",
            Self::Guard => "guard",
            Self::Trick => "trick",
        }
    }

    pub fn sprite(self) -> String {
        format!("cards.suit_{}", self.name())
    }
}

impl Family {
    pub const ALL: [Self; 7] = [
        Self::Throwing,
        Self::Traps,
        Self::Shields,
        Self::Discards,
        Self::Helpers,
        Self::Chains,
        Self::Fire,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Throwing => "throwing",
            Self::Traps => "traps",
            Self::Shields => "shields",
            Self::Discards => "discards",
            Self::Helpers => "helpers",
            Self::Chains => "chains",
            Self::Fire => "fire",
        }
    }
}
