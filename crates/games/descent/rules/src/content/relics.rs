//! Heroes, and what bends their stages: relics and twists.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Effects, RELICS, words};
use crate::{Kind, RelicClass};

/// Anything carried: a relic, a find or a completed creed.
#[derive(Deserialize)]
pub struct Relic {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    #[serde(default)]
    pub class: RelicClass,
    pub creed: Option<String>,
    #[serde(default)]
    pub price: u32,
    /// Above zero for a weapon.
    #[serde(default)]
    pub tier: u8,
    /// The game that gives it, and for which of a cleared stage's finds. None listed means for any clear.
    pub from: Option<(Kind, Vec<String>)>,
    /// What it is, in a few words, for a choice that grants it.
    #[serde(default)]
    pub gist: String,
    /// About how much health it saves, for a bot that weighs such a choice.
    #[serde(default)]
    pub boon: i32,
    pub when: Option<When>,
    pub effects: Effects,
    #[serde(default)]
    pub perks: Vec<Perk>,
    /// `effects` in words.
    #[serde(skip)]
    pub does: BTreeMap<Kind, String>,
    /// `when` in words, as a heading for `does`.
    #[serde(skip)]
    pub condition: String,
    /// `does`, with the condition in each sentence.
    #[serde(skip)]
    pub does_when: BTreeMap<Kind, String>,
    /// `perks` in words.
    #[serde(skip)]
    pub always: String,
}

/// A condition on a relic's effects, judged at the door.
#[derive(Clone, Copy, Deserialize)]
pub enum When {
    Boss,
    /// At this percentage of most health, or above.
    Hale(u32),
    /// At this percentage of most health, or below.
    Wounded(u32),
    Rich(u32),
    EachCurse,
}

/// What a relic does outside the stages.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Perk {
    MaxHealth(i32),
    /// More relics to choose from.
    Choices(i32),
    /// Percent of most health added to a camp's sleep.
    Camp(i32),
    /// Health after each cleared stage.
    Mend(i32),
    /// Gold after each cleared stage.
    Wage(i32),
    /// Percent on the merchant's prices.
    Prices(i32),
    Revive,
    /// It lasts for one stage.
    Fleeting,
}

impl Perk {
    fn amount(self) -> i32 {
        match self {
            Self::MaxHealth(amount)
            | Self::Choices(amount)
            | Self::Camp(amount)
            | Self::Mend(amount)
            | Self::Wage(amount)
            | Self::Prices(amount) => amount,
            Self::Revive | Self::Fleeting => 0,
        }
    }
}

impl Relic {
    pub fn named(id: &str) -> Option<&'static Self> {
        RELICS.iter().find(|relic| relic.id == id)
    }

    pub fn of_class(class: RelicClass) -> impl Iterator<Item = &'static Self> {
        RELICS.iter().filter(move |relic| relic.class == class)
    }

    /// Those that are dealt and sold, cursed or not.
    pub fn dealt() -> impl Iterator<Item = &'static Self> {
        Self::of_class(RelicClass::Relic).chain(Self::of_class(RelicClass::Cursed))
    }

    /// The amount of one sort of perk, named by its variant: `relic.perk(Perk::Wage)`.
    pub fn perk(&self, sort: fn(i32) -> Perk) -> i32 {
        let amounts = self.perks.iter().map(|perk| (*perk, perk.amount()));
        let of_sort = amounts.filter(|(perk, amount)| *perk == sort(*amount));
        of_sort.map(|(_, amount)| amount).sum()
    }

    pub(super) fn worded(mut self) -> Self {
        self.does = words::effects(&self.effects, None);
        self.does_when = words::effects(&self.effects, self.when);
        self.condition = self.when.map(When::heading).unwrap_or_default();
        self.always = words::sentence(self.perks.iter().map(|perk| perk.words()).collect());
        self
    }
}

impl PartialEq for Relic {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Deserialize)]
pub struct Twist {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub danger: u8,
    pub effects: Effects,
    #[serde(skip)]
    pub does: BTreeMap<Kind, String>,
}

impl Twist {
    pub(super) fn worded(mut self) -> Self {
        self.does = words::effects(&self.effects, None);
        self
    }
}

/// Who a hero is, and what they start with.
#[derive(Deserialize)]
pub struct Origin {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub health: u32,
    pub gold: u32,
    pub gear: Vec<String>,
    #[serde(default)]
    pub unlocked_by: Vec<Kind>,
}
