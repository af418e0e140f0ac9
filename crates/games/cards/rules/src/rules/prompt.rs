//! The questions that hold up a run, and what lasts only as long as a fight.

use grid::Rect;
use schemars::JsonSchema;
use serde::Serialize;

use crate::content::{Card, Suit};

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    /// Take one of these, or none.
    Offer(Vec<Card>),
    /// Turn the pair into one of these, or keep both.
    Merge {
        pair: [Card; 2],
        into: Vec<Card>,
    },
    Bonfire {
        used: Vec<Service>,
    },
    /// A boss is dead: climb out, or go down.
    Ladder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Service {
    Sleep,
    Burn,
    Merge,
}

/// Cards of one suit, played one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Chain {
    pub suit: Suit,
    pub length: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Fight {
    pub is_on: bool,
    /// The room whose doors are barred.
    pub arena: Option<Rect>,
    pub chain: Option<Chain>,
    pub last_played: Option<Card>,
    /// A slot of the hand, and the turns for which it is still held.
    pub pinned: Option<(u8, i32)>,
    pub banned: Option<(Suit, i32)>,
    /// The action in hand has earned the right to take no turn.
    pub is_quick: bool,
    /// Actions in a row that have taken none.
    pub haste: i32,
}

impl Prompt {
    /// The cards that a pick is made from.
    pub fn cards(&self) -> &[Card] {
        match self {
            Self::Offer(cards) | Self::Merge { into: cards, .. } => cards,
            Self::Bonfire { .. } | Self::Ladder => &[],
        }
    }
}
