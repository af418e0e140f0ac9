//! What a player can do.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::compass::Slide;

/// Variants are append-only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Slide(Slide),
    Undo,
    Restart,
    Oracle,
    /// Stakes all the mana on a vase, counted from 0.
    Bet {
        vase: u8,
    },
    /// Leaves the shop with whatever mana is in hand.
    Leave,
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(slide) => slide.fmt(formatter),
            Self::Undo => formatter.write_str("undo"),
            Self::Restart => formatter.write_str("restart"),
            Self::Oracle => formatter.write_str("oracle"),
            Self::Bet { vase } => write!(formatter, "bet {}", u16::from(*vase) + 1),
            Self::Leave => formatter.write_str("leave"),
        }
    }
}
