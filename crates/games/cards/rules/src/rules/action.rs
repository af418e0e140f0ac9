//! What the player can do, and why it may be refused.

use std::fmt;

use grid::{Dir, Point};
use serde::{Deserialize, Serialize};

use super::collection::{BadEdit, Edit};

/// Variants are append-only. Slots of the hand count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Steps, or uses whatever is in the way.
    Move(Dir),
    Wait,
    /// `target` is absent for a card that needs none.
    Play {
        slot: u8,
        target: Option<Point>,
    },
    Discard(u8),
    /// Only at a bonfire. It takes no turn.
    Edit(Edit),
    BreakCamp,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(dir) => write!(f, "move {dir}"),
            Self::Wait => f.write_str("wait"),
            Self::Play { slot, target } => {
                write!(f, "play {}", u32::from(*slot) + 1)?;
                match target {
                    Some(Point { x, y }) => write!(f, " at {x},{y}"),
                    None => Ok(()),
                }
            }
            Self::Discard(slot) => write!(f, "discard {}", u32::from(*slot) + 1),
            Self::Edit(edit) => edit.fmt(f),
            Self::BreakCamp => f.write_str("break camp"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The way is blocked.")]
    Blocked,
    #[error("You have no attack but your cards. Play one.")]
    Occupied,
    #[error("Locked. It takes an Iron Key, or a Picklock in your hand.")]
    Locked,
    #[error("You cannot rest while you are hunted.")]
    Hunted,
    #[error("There is no card there.")]
    NoCard,
    #[error("That card needs a target.")]
    NeedsTarget,
    #[error("That card takes no target.")]
    TakesNoTarget,
    #[error("You cannot see there.")]
    OutOfSight,
    #[error("That is out of range.")]
    OutOfRange,
    #[error("It must be in a straight line from you.")]
    NotInLine,
    #[error("That would hit no enemy.")]
    NoEnemy,
    #[error("There is no room to land there.")]
    NoRoom,
    #[error("There is no lock there.")]
    NoLock,
    #[error("That would do nothing now. You can discard it.")]
    Useless,
    #[error("Break camp first.")]
    InCamp,
    #[error("That takes a bonfire.")]
    NotInCamp,
    #[error(transparent)]
    Edit(#[from] BadEdit),
}
