//! Acts, their bosses, the halts between stages, and what comes of them.

use serde::Deserialize;

use super::{Amounts, Effects, SITES, words};
use crate::{Fortune, HaltKind, Kind};

#[derive(Deserialize)]
pub struct Act {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub pressure: i32,
    pub effects: Effects,
    pub rows: Vec<Plan>,
    pub bosses: Vec<Boss>,
}

/// What a row of the map holds. A number is its stages' depth.
#[derive(Deserialize)]
pub enum Plan {
    Stages(u32),
    Halts(Vec<HaltKind>),
    Guardians(u32),
    Warden(u32),
}

/// A guardian, or a phase of the Warden.
#[derive(Deserialize)]
pub struct Boss {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub game: Kind,
    pub length: u32,
    pub modifiers: Amounts,
}

#[derive(Deserialize)]
pub struct Reward {
    pub id: String,
    pub name: String,
    pub sprite: String,
    /// `deeds` in words.
    #[serde(skip)]
    pub text: String,
    pub danger: u8,
    pub weight: u32,
    pub deeds: Vec<Deed>,
}

impl Reward {
    pub(super) fn worded(mut self) -> Self {
        self.text = words::sentence(self.deeds.iter().map(Deed::words).collect());
        self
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
}

impl Site {
    pub fn named(id: &str) -> Option<&'static Self> {
        SITES.iter().find(|site| site.id == id)
    }

    pub fn of_kind(kind: HaltKind) -> Vec<&'static Self> {
        SITES.iter().filter(|site| site.kind == kind).collect()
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

/// One change to the hero.
#[derive(PartialEq, Eq, Deserialize)]
pub enum Deed {
    Health(i32),
    /// A percentage of most health.
    Heal(i32),
    /// The same, with what relics add to a camp's sleep.
    Rest(i32),
    MaxHealth(i32),
    Gold(i32),
    /// Gains the stake in gold so many times.
    Stake(i32),
    /// The next weapon.
    Hone,
    Relic,
    Curse,
    /// A choice among so many relics.
    Pick(i32),
    PickCurse(i32),
    /// The newest goes.
    LoseRelic,
    LoseCurse,
    Grant(String),
    Vase(Fortune),
}
