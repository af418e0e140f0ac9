//! What the player can do, and why it may be refused.

use std::fmt;

use grid::{Dir, Point};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::{Key, Recharge, Target};

/// Variants are append-only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Steps, or strikes, opens or uses whatever is in the way.
    Move(Dir),
    Wait,
    Drink,
    /// Takes a card of the open offer, counting from 0. It takes no turn.
    Choose(u8),
    /// Uses a skill, counting from 0, on a tile of the map.
    Skill {
        slot: u8,
        at: Point,
    },
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(dir) => write!(f, "move {dir}"),
            Self::Wait => f.write_str("wait"),
            Self::Drink => f.write_str("drink"),
            Self::Choose(card) => write!(f, "choose {}", u32::from(*card) + 1),
            Self::Skill { slot, at } => {
                write!(f, "skill {} at {},{}", u32::from(*slot) + 1, at.x, at.y)
            }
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
    #[error("That is a long way down.")]
    Pit,
    #[error("Not until this room is clear.")]
    Guarded,
    #[error("You have no such skill.")]
    NoSuchSkill,
    #[error("That skill is not ready. {}", .0.text())]
    NotReady(Recharge),
    #[error("There is nothing to aim at: skills are for a room whose enemies are awake.")]
    NoFight,
    #[error("You cannot use a skill while you stand in water.")]
    Wading,
    #[error("{}", .0.demand())]
    BadAim(Target),
    #[error("That would block the way.")]
    WouldBlock,
}
