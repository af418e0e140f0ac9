//! What the shop offers: its wares, and the bet on a vase.

use engine::Stream;
use engine::content::Handle;
use schemars::JsonSchema;
use serde::Serialize;

use super::refusal::Refusal;
use crate::content::{Blessing, Ruleset, Tool};

#[derive(Clone, Default)]
pub(crate) struct Shop {
    /// The blessings and then the tools. One that is sold leaves its place empty.
    pub wares: Vec<Option<Ware>>,
    pub wager: Option<Wager>,
    pub restocks: u32,
    /// So many more wares are free.
    pub gifts: u32,
    /// By a lock, it cannot be restocked.
    pub is_final: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Blessing(Handle<Blessing>),
    Tool(Handle<Tool>),
}

impl Shop {
    pub fn price_of(&self, ware: Ware) -> u32 {
        if self.gifts > 0 { 0 } else { ware.price() }
    }

    /// What other wares would cost, in a shop that has any.
    pub fn restock_price(&self, ruleset: &Ruleset) -> Option<u32> {
        let first = (ruleset.numbers.shop.restock_price).filter(|_| !self.is_final)?;
        Some(u32::from(first.get()) * (self.restocks + 1))
    }

    /// Whole tables are shuffled, so that what a player holds changes the offer as little as it can. Each restocking
    /// goes on from where the last offer ended.
    pub fn stock(&mut self, ruleset: &Ruleset, held: &[Handle<Blessing>], mut stream: Stream) {
        let rules = &ruleset.numbers.shop;
        let mut blessings = ruleset.blessings.as_slice().to_vec();
        stream.shuffle(&mut blessings);
        blessings.retain(|blessing| !held.contains(blessing));
        self.keep_shown(&mut blessings, rules.blessings_shown);
        let mut tools = ruleset.tools.as_slice().to_vec();
        stream.shuffle(&mut tools);
        self.keep_shown(&mut tools, rules.tools_shown);

        let blessings = blessings.into_iter().map(Ware::Blessing);
        let wares = blessings.chain(tools.into_iter().map(Ware::Tool));
        self.wares = wares.map(Some).collect();
    }

    fn keep_shown<T>(&self, wares: &mut Vec<T>, shown: u8) {
        let passed = (self.restocks * u32::from(shown)) as usize % wares.len().max(1);
        wares.rotate_left(passed);
        wares.truncate(shown.into());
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fortune {
    Lost,
    Returned,
    Doubled,
}

/// A bet that has been settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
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
