//! What the shop offers: its wares, and the bet on a vase.

use engine::Stream;
use engine::content::Handle;
use serde::Serialize;

use super::refusal::Refusal;
use crate::content::{Blessing, Ruleset, Tool};

#[derive(Clone)]
pub(crate) struct Shop {
    /// The blessings and then the tools. One that is sold leaves its place empty.
    pub wares: Vec<Option<Ware>>,
    pub wager: Option<Wager>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Blessing(Handle<Blessing>),
    Tool(Handle<Tool>),
}

impl Shop {
    /// Whole tables are shuffled, so that what a player holds changes the offer as little as it can.
    pub fn stock(ruleset: &Ruleset, held: &[Handle<Blessing>], mut stream: Stream) -> Self {
        let rules = &ruleset.numbers.shop;
        let mut blessings = ruleset.blessings.as_slice().to_vec();
        stream.shuffle(&mut blessings);
        blessings.retain(|blessing| !held.contains(blessing));
        blessings.truncate(rules.blessings_shown.into());
        let mut tools = ruleset.tools.as_slice().to_vec();
        stream.shuffle(&mut tools);
        tools.truncate(rules.tools_shown.into());

        let blessings = blessings.into_iter().map(Ware::Blessing);
        let wares = blessings.chain(tools.into_iter().map(Ware::Tool));
        Self {
            wares: wares.map(Some).collect(),
            wager: None,
        }
    }
}

impl Ware {
    pub fn id(self) -> &'static str {
        match self {
            Self::Blessing(blessing) => &blessing.get().id,
            Self::Tool(tool) => &tool.get().id,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Blessing(blessing) => &blessing.get().name,
            Self::Tool(tool) => &tool.get().name,
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Blessing(blessing) => blessing.text(),
            Self::Tool(tool) => tool.text(),
        }
    }

    pub fn sprite(self) -> String {
        match self {
            Self::Blessing(blessing) => blessing.sprite(),
            Self::Tool(tool) => tool.sprite(),
        }
    }

    pub fn price(self) -> u32 {
        match self {
            Self::Blessing(blessing) => blessing.price,
            Self::Tool(tool) => tool.price,
        }
    }
}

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
