//! What the player can do, and why it may be refused.

use std::fmt;

use grid::{Dir, Point};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::collection::{BadEdit, Edit};
use crate::content::PlainCard;

/// Variants are append-only. Slots of the hand count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
    /// One of the cards that an offer or a merge shows, counted from 0.
    Pick(u8),
    /// None of them.
    Skip,
    /// These three are a bonfire's services, in a run that drafts its deck.
    Sleep,
    Burn(PlainCard),
    Merge(PlainCard),
    /// The two answers to the question after a boss.
    Descend,
    Climb,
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
            Self::Pick(index) => write!(f, "pick {}", u32::from(*index) + 1),
            Self::Skip => f.write_str("skip"),
            Self::Sleep => f.write_str("sleep"),
            Self::Burn(card) => write!(f, "burn {card}"),
            Self::Merge(card) => write!(f, "merge {card}"),
            Self::Descend => f.write_str("descend"),
            Self::Climb => f.write_str("climb"),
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
    #[error("There is no room there.")]
    NoRoom,
    #[error("There is no lock there.")]
    NoLock,
    #[error("That would do nothing now. You can discard it.")]
    Useless,
    #[error("Break camp first.")]
    InCamp,
    #[error("That takes a bonfire.")]
    NotInCamp,
    #[error("Not until the room is cleared.")]
    Barred,
    #[error("That card is pinned.")]
    Pinned,
    #[error("That suit is forbidden for now. You can discard it.")]
    Banned,
    #[error("A curse cannot be played. Discard it.")]
    Curse,
    #[error("That card is for a fight.")]
    NoFight,
    #[error("There is nothing to choose now.")]
    NotAsked,
    #[error("Pick a card, or skip them.")]
    PickFirst,
    #[error("Descend, or climb out.")]
    UpOrDown,
    #[error("This fire has done that for you already.")]
    Served,
    #[error("You are unhurt.")]
    Unhurt,
    #[error("Merging takes two of a kind that have no upgrade.")]
    NoPair,
    #[error(transparent)]
    Edit(#[from] BadEdit),
}
