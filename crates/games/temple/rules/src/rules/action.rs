//! What a player can do, and why it may be refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Slide;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is no stone {0} here.")]
    NoSuchStone(char),
    #[error("A stone slides only along its length.")]
    Sideways,
    #[error("A slide is at least one cell long.")]
    NoDistance,
    #[error("Something is in the way.")]
    Blocked,
    #[error("Nothing has been moved yet.")]
    NothingToUndo,
    #[error("The oracle asks {cost} mana, and you have {mana}.")]
    TooLittleMana { cost: u32, mana: u32 },
    #[error("The oracle has already spoken.")]
    AlreadyShown,
    #[error("That can only be done in a chamber.")]
    NotInChamber,
    #[error("That can only be done in the shop.")]
    NotInShop,
    #[error("There is no such vase.")]
    NoSuchVase,
    #[error("You have no mana to bet.")]
    NoStake,
    #[error("It is one vase to a customer.")]
    AlreadyBet,
}
