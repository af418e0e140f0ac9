//! The halts between stages, and their choices.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::deeds::Deed;
use super::puzzles::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum HaltKind {
    Camp,
    Merchant,
    Vases,
    Event,
    /// A choice of relics.
    Spoils,
    /// A choice of the relic to leave behind.
    Overload,
    /// A choice of the Warden's twist to strike out.
    Writ,
}

impl HaltKind {
    /// The others come of a reward.
    pub fn is_on_the_map(self) -> bool {
        !matches!(self, Self::Spoils | Self::Overload | Self::Writ)
    }
}

/// A place to halt at.
#[derive(Deserialize)]
pub struct Site {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub kind: HaltKind,
    pub choices: Vec<Choice>,
    pub puzzle: Option<Puzzle>,
    /// Only an earlier choice puts it on the map.
    #[serde(default)]
    pub is_sequel: bool,
}

engine::entry!(Site, "halt");

impl Site {
    pub fn has_sequel(&self) -> bool {
        let mut deeds = self.choices.iter().flat_map(Choice::deeds);
        deeds.any(|deed| matches!(deed, Deed::Sequel(_)))
    }

    pub fn codex_kind(&self) -> &'static str {
        match self.kind {
            HaltKind::Event => "event",
            _ => "halt",
        }
    }
}

#[derive(Deserialize)]
pub struct Choice {
    pub label: String,
    pub sprite: String,
    #[serde(default)]
    pub price: u32,
    pub outcomes: Vec<Upshot>,
}

impl Choice {
    /// Whatever may come of it.
    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        self.outcomes.iter().flat_map(|upshot| &upshot.deeds)
    }
}

#[derive(Deserialize)]
pub struct Upshot {
    /// In percent.
    #[serde(default = "certain")]
    pub chance: u32,
    pub deeds: Vec<Deed>,
    pub text: String,
}

fn certain() -> u32 {
    100
}
