//! What the player can do, and why it may be refused.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::finale;
use crate::content::Kind;

/// Variants are append-only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Goes through the door in this lane of the map's next row, counting from 0.
    Enter(u8),
    /// Takes one of a halt's choices, counting from 0.
    Choose(u8),
    /// Leaves a halt, or a stage that is over.
    Onward,
    Crypt(crypt::Action),
    Cards(cards::Action),
    Doors(doors::Action),
    Sweeper(sweeper::Action),
    Temple(temple::Action),
    Finale(finale::Action),
    /// Uses a relic by hand. Slots count from 0, and `target` is the id of one of the relic's targets.
    Use {
        slot: u8,
        target: u32,
    },
    /// Gives up the stage in play. Only the Daily Five goes on after that.
    Forfeit,
}

impl Action {
    /// The game whose stage it is meant for.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Enter(_) | Self::Choose(_) | Self::Onward | Self::Use { .. } | Self::Forfeit => {
                None
            }
            Self::Crypt(_) => Some(Kind::Crypt),
            Self::Cards(_) => Some(Kind::Cards),
            Self::Doors(_) => Some(Kind::Doors),
            Self::Sweeper(_) => Some(Kind::Sweeper),
            Self::Temple(_) => Some(Kind::Temple),
            Self::Finale(_) => Some(Kind::Finale),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enter(lane) => write!(f, "enter {}", u32::from(*lane) + 1),
            Self::Choose(choice) => write!(f, "choose {}", u32::from(*choice) + 1),
            Self::Onward => f.write_str("onward"),
            Self::Forfeit => f.write_str("forfeit stage"),
            Self::Crypt(action) => action.fmt(f),
            Self::Cards(action) => action.fmt(f),
            Self::Doors(action) => action.fmt(f),
            Self::Sweeper(action) => action.fmt(f),
            Self::Temple(action) => action.fmt(f),
            Self::Finale(action) => action.fmt(f),
            Self::Use { slot, target } => write!(f, "relic {} on {target}", u32::from(*slot) + 1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The reason that the stage's own game gives.
    #[error("{0}")]
    Stage(String),
    #[error("That belongs in a stage of {0}, and none is in play.")]
    WrongStage(Kind),
    #[error("Finish the stage first.")]
    InStage,
    #[error("You are not at a fork.")]
    NoFork,
    #[error("No way leads there from here.")]
    NoWay,
    #[error("There is no such choice.")]
    NoSuchChoice,
    #[error("Choose first.")]
    MustChoose,
    #[error("You need {0} more gold.")]
    TooDear(u32),
    #[error("It would kill you.")]
    TooWeak,
    #[error("You are at full health.")]
    Unhurt,
    #[error("You have no relic to give.")]
    NoRelic,
    #[error("You carry no curse.")]
    NoCurse,
    #[error("Your weapon can be no better.")]
    BestWeapon,
    #[error("It is sold.")]
    Sold,
    #[error("You have no gold to stake.")]
    NoStake,
    #[error("You have no relic to use in that hand.")]
    EmptyHand,
    #[error("{0} can be used only in a stage.")]
    OutOfStage(&'static str),
    #[error("{relic} can do nothing in {game}.")]
    Unsuited { relic: &'static str, game: Kind },
    #[error("{relic} is held still by {by}.")]
    Banned {
        relic: &'static str,
        by: &'static str,
    },
    #[error("{0} has no use left in this stage.")]
    Spent(&'static str),
    #[error("{0} is not ready yet.")]
    Uncharged(&'static str),
    #[error("{0} cannot act on that.")]
    NoSuchTarget(&'static str),
}
