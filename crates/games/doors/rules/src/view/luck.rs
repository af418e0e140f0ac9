//! A run's wins, set against the odds that it took.

use schemars::JsonSchema;
use serde::Serialize;

use super::View;
use crate::rules::{CERTAIN, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Luck {
    pub fights: u32,
    pub wins: u32,
    /// The wins that the odds promised, less the chances that were given up by fleeing.
    pub expected: f64,
}

impl View {
    pub fn luck(&self) -> Luck {
        let mut luck = Luck::default();
        for gamble in self.gambles() {
            luck.fights += 1;
            luck.wins += u32::from(gamble.verdict == Verdict::Won);
            let taken = f64::from(gamble.chance) - f64::from(gamble.forgone);
            luck.expected += taken / f64::from(CERTAIN);
        }
        luck
    }
}
