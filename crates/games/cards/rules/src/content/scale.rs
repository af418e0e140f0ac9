//! Numbers that grow with a card's or an enemy's level.

use serde::Deserialize;

pub const TOP_LEVEL: u8 = 4;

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

    pub(super) fn varies(&self) -> bool {
        self.0.len() > 1
    }

    pub(super) fn is_complete(&self) -> bool {
        !self.varies() || self.0.len() == usize::from(TOP_LEVEL)
    }
}
