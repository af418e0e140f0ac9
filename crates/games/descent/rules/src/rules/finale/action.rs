//! What the hero can do in a turn of the finale, and why it may be refused.

use std::fmt;

use grid::Dir;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Variants are append-only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Steps to the next tile. A stone there slides on until something stops it.
    Move(Dir),
    Wait,
}

impl Action {
    pub const ALL: [Self; 5] = [
        Self::Move(Dir::North),
        Self::Move(Dir::East),
        Self::Move(Dir::South),
        Self::Move(Dir::West),
        Self::Wait,
    ];
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(dir) => write!(f, "move {dir}"),
            Self::Wait => f.write_str("wait"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("A wall is in the way.")]
    Wall,
    #[error("That stone has no room to slide.")]
    Wedged,
    #[error("He is on guard while he swings his chains.")]
    Guarded,
}
