//! The bet between two cycles.

use engine::Stream;
use serde::Serialize;

use super::refusal::Refusal;
use crate::content::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fortune {
    Lost,
    Returned,
    Doubled,
}

/// A bet that has been settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Wager {
    pub vase: u8,
    pub stake: u32,
    pub fortune: Fortune,
}

impl Wager {
    pub(crate) fn place(
        ruleset: &Ruleset,
        vase: u8,
        stake: u32,
        mut stream: Stream,
    ) -> Result<Self, Refusal> {
        let vases = ruleset.vases.as_slice();
        let odds = vases.get(usize::from(vase)).ok_or(Refusal::NoSuchVase)?;
        if stake == 0 {
            return Err(Refusal::NoStake);
        }
        let fortune = match stream.below(100) {
            roll if roll < odds.loses => Fortune::Lost,
            roll if roll < odds.loses + odds.returns => Fortune::Returned,
            _ => Fortune::Doubled,
        };
        Ok(Self {
            vase,
            stake,
            fortune,
        })
    }

    pub fn payout(self) -> u32 {
        match self.fortune {
            Fortune::Lost => 0,
            Fortune::Returned => self.stake,
            Fortune::Doubled => self.stake.saturating_mul(2),
        }
    }
}
