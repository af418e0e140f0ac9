//! The halts between stages, and their choices.

use serde::{Deserialize, Serialize};

use super::deeds::Deed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HaltKind {
    Camp,
    Merchant,
    Vases,
    Event,
    /// A choice of relics.
    Spoils,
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
}

engine::entry!(Site, "halt");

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
