//! The shapes of the tables under `content/`. An undefined card in one fails as it is parsed.

mod breed;
mod check;
mod codex;
mod kind;
mod tuning;

use serde::Deserialize;

pub use breed::{Beat, Breed, Mind, Spawn};
pub(crate) use check::faults;
pub(crate) use codex::codex;
pub use kind::{Aim, Area, Effect, Flair, Kind, Opening, Rarity};
pub(crate) use tuning::{Challenge, tuning};

/// A value for each level, or one for all.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Scale(Vec<i32>);

impl Scale {
    /// Levels count from 1. An empty scale is zero.
    pub fn at(&self, level: u8) -> i32 {
        let value = self.0.get(usize::from(level) - 1).or(self.0.last());
        value.copied().unwrap_or(0)
    }

    fn varies(&self) -> bool {
        self.0.len() > 1
    }

    fn is_complete(&self) -> bool {
        !self.varies() || self.0.len() == usize::from(crate::TOP_LEVEL)
    }
}
