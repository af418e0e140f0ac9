//! What a player can do.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::compass::Slide;
use super::tool::Target;

/// Variants are append-only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
    /// Goes through a gate: 0 is the quick one, and 1 the hard.
    Enter {
        gate: u8,
    },
    /// Buys a ware, counted from 0. With no room for it, a held one of its kind is given up.
    Buy {
        ware: u8,
        replacing: Option<u8>,
    },
    /// Uses the tool in one of the places on the belt, counted from 0.
    Use {
        tool: u8,
        target: Target,
    },
    /// Pays for other wares.
    Restock,
    /// Ends a run that is won, from a shop.
    WalkFree,
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nth = |index: u8| u16::from(index) + 1;
        match *self {
            Self::Slide(slide) => slide.fmt(formatter),
            Self::Undo => formatter.write_str("undo"),
            Self::Restart => formatter.write_str("restart"),
            Self::Oracle => formatter.write_str("oracle"),
            Self::Bet { vase } => write!(formatter, "bet {}", nth(vase)),
            Self::Leave => formatter.write_str("leave"),
            Self::Restock => formatter.write_str("other wares"),
            Self::WalkFree => formatter.write_str("walk free"),
            Self::Enter { gate } => write!(formatter, "gate {}", nth(gate)),
            Self::Buy { ware, replacing } => match replacing {
                Some(held) => write!(formatter, "buy {} replacing {}", nth(ware), nth(held)),
                None => write!(formatter, "buy {}", nth(ware)),
            },
            Self::Use { tool, target } => match target {
                Target::Chamber => write!(formatter, "use {}", nth(tool)),
                Target::Stone(stone) => write!(formatter, "use {} on {stone}", nth(tool)),
                Target::Cell { x, y } => {
                    write!(formatter, "use {} at {} {}", nth(tool), nth(x), nth(y))
                }
            },
        }
    }
}
