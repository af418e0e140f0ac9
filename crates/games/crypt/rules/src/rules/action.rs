//! What the player can do, and why it may be refused.

use std::fmt;

use grid::Dir;
use serde::{Deserialize, Serialize};

use crate::content::Key;

/// Variants are append-only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Steps, or strikes, opens or uses whatever is in the way.
    Move(Dir),
    Wait,
    Drink,
    /// Takes a card of the open offer, counting from 0. It takes no turn.
    Choose(u8),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(dir) => write!(f, "move {dir}"),
            Self::Wait => f.write_str("wait"),
            Self::Drink => f.write_str("drink"),
            Self::Choose(card) => write!(f, "choose {}", u32::from(*card) + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The way is blocked.")]
    Blocked,
    #[error("Locked. Find the {0} key.")]
    Locked(Key),
    #[error("It has nothing more to give.")]
    Spent,
    #[error("You have no potion.")]
    NoPotion,
    #[error("You are at full health.")]
    Unhurt,
    #[error("Choose first.")]
    MustChoose,
    #[error("There is no such choice.")]
    NoSuchChoice,
    #[error("You need {0} more gold.")]
    TooDear(i32),
}
