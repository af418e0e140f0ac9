//! What the points of a level buy.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stat::Stat;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Attribute {
    Strength,
    Finesse,
    Grit,
    Agility,
    Vigour,
    Insight,
}

impl Attribute {
    pub const ALL: [Self; 6] = [
        Self::Strength,
        Self::Finesse,
        Self::Grit,
        Self::Agility,
        Self::Vigour,
        Self::Insight,
    ];

    /// As in JSON and in typed actions.
    pub fn id(self) -> &'static str {
        match self {
            Self::Strength => "strength",
            Self::Finesse => "finesse",
            Self::Grit => "grit",
            Self::Agility => "agility",
            Self::Vigour => "vigour",
            Self::Insight => "insight",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Strength => "Strength",
            Self::Finesse => "Finesse",
            Self::Grit => "Grit",
            Self::Agility => "Agility",
            Self::Vigour => "Vigour",
            Self::Insight => "Insight",
        }
    }

    /// The letter that raises it, in the terminal and on the page.
    pub fn key(self) -> &'static str {
        match self {
            Self::Strength => "s",
            Self::Finesse => "f",
            Self::Grit => "g",
            Self::Agility => "a",
            Self::Vigour => "v",
            Self::Insight => "n",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|attribute| attribute.key() == key)
    }

    /// That of the stat that it is known for.
    pub fn sprite(self) -> String {
        let stat = match self {
            Self::Strength => Stat::Attack,
            Self::Finesse => Stat::Defence,
            Self::Grit => Stat::Armour,
            Self::Agility => Stat::Speed,
            Self::Vigour => Stat::Health,
            Self::Insight => Stat::Study,
        };
        stat.sprite()
    }
}
