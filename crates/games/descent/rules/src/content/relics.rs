//! What bends a hero's stages: relics and twists.

use std::collections::BTreeMap;

use engine::content::Handle;
use serde::{Deserialize, Serialize};

use super::games::Effects;
use super::kind::Kind;

/// So many relics of a creed complete it.
pub const CREED_SIZE: usize = 3;

/// Anything carried: a relic, a find or a completed creed.
#[derive(Deserialize)]
pub struct Relic {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    #[serde(default)]
    pub class: RelicClass,
    pub creed: Option<Handle<Relic>>,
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

engine::entry!(Relic, "relic");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RelicClass {
    #[default]
    Relic,
    Cursed,
    /// Won in one game, and of use in others.
    Find,
    /// The bonus for holding three relics of one creed.
    Creed,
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
    /// It is dealt and sold, as finds and creeds are not.
    pub fn is_dealt(&self) -> bool {
        matches!(self.class, RelicClass::Relic | RelicClass::Cursed)
    }

    /// Whether a cleared stage of `game` gives it, for these finds.
    pub fn is_found_in(&self, game: Kind, finds: &[String]) -> bool {
        let Some((source, wanted)) = &self.from else {
            return false;
        };
        *source == game && (wanted.is_empty() || wanted.iter().any(|id| finds.contains(id)))
    }

    /// The amount of one sort of perk, named by its variant: `relic.perk(Perk::Wage)`.
    pub fn perk(&self, sort: fn(i32) -> Perk) -> i32 {
        let amounts = self.perks.iter().map(|perk| (*perk, perk.amount()));
        let of_sort = amounts.filter(|(perk, amount)| *perk == sort(*amount));
        of_sort.map(|(_, amount)| amount).sum()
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
    /// `effects` in words.
    #[serde(skip)]
    pub does: BTreeMap<Kind, String>,
}

engine::entry!(Twist, "twist");

impl Twist {
    pub fn fits(&self, game: Kind, danger: u8) -> bool {
        self.danger == danger && self.effects.contains_key(&game)
    }
}
