//! What the player may do, and why it may be refused.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::{DealError, MINE_STRENGTH, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Press(Tile),
    LevelUp,
    /// `None` clears the tile's mark.
    Mark {
        tile: Tile,
        mark: Option<Mark>,
    },
    Hint,
    /// Ends the run with its score, when nothing affordable is left.
    Retire,
    SkipLesson,
    /// Between halls: one of the tools on offer, counted from 0.
    Take(u8),
    /// And then one of the doors.
    Enter(u8),
    /// Aims one of the tools that are carried.
    Use {
        tool: u8,
        tile: Tile,
    },
    /// Names one of the pictures as the strangers' law.
    Name(u8),
}

/// The player's note on a tile. It never blocks a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Strength(u8),
    Mine,
    Unsure,
    Safe,
}

impl Mark {
    /// No hidden monster is stronger.
    pub const STRONGEST: u8 = 11;

    pub fn all() -> impl Iterator<Item = Self> {
        let strengths = (1..=Self::STRONGEST).map(Self::Strength);
        strengths.chain([Self::Mine, Self::Unsure, Self::Safe])
    }

    /// What the mark says that the tile adds to a number.
    pub fn strength(self) -> u8 {
        match self {
            Self::Strength(strength) => strength,
            Self::Mine => MINE_STRENGTH,
            Self::Unsure | Self::Safe => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That tile is not on the board.")]
    OffBoard,
    #[error("That tile is already empty.")]
    NothingThere,
    #[error("A blow at a wall costs a heart, and you have none.")]
    TooTired,
    #[error("You need {0} more experience to level up.")]
    NeedsExperience(u32),
    #[error("Only hidden tiles and unopened chests can be marked.")]
    Unmarkable,
    #[error("No hidden monster has that strength.")]
    NoSuchMark,
    #[error("That would leave the mark as it is.")]
    SameMark,
    #[error("There is still a safe step to take.")]
    NotStalled,
    #[error("This is not the teaching board.")]
    NoLesson,
    #[error("That is not on offer.")]
    NotOffered,
    #[error("Choose your way on first.")]
    BetweenHalls,
    #[error("You carry no such tool to aim.")]
    NoSuchTool,
    #[error("That tool is used up until the next hall.")]
    ToolSpent,
    #[error("That tool would do nothing there.")]
    BadAim,
    #[error("No mark can be made here, and no hint is given.")]
    NoAids,
    #[error("A lock forbids hints.")]
    NoHints,
    #[error("A hint would cost your last health.")]
    TooWeak,
    #[error("That hall cannot be dealt: {0}.")]
    Undealt(DealError),
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(tile) => write!(formatter, "press {tile}"),
            Self::LevelUp => write!(formatter, "level up"),
            Self::Mark {
                tile,
                mark: Some(mark),
            } => write!(formatter, "mark {tile} {mark}"),
            Self::Mark { tile, mark: None } => write!(formatter, "mark {tile} clear"),
            Self::Hint => write!(formatter, "hint"),
            Self::Retire => write!(formatter, "retire"),
            Self::SkipLesson => write!(formatter, "skip lesson"),
            Self::Take(tool) => write!(formatter, "take {}", u32::from(*tool) + 1),
            Self::Enter(door) => write!(formatter, "enter {}", u32::from(*door) + 1),
            Self::Use { tool, tile } => write!(formatter, "use {} {tile}", u32::from(*tool) + 1),
            Self::Name(law) => write!(formatter, "name {}", u32::from(*law) + 1),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strength(strength) => write!(formatter, "{strength}"),
            Self::Mine => write!(formatter, "mine"),
            Self::Unsure => write!(formatter, "unsure"),
            Self::Safe => write!(formatter, "safe"),
        }
    }
}
