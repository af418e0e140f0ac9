//! What the player can do, and why they may not.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Attribute, Item, Slot, Supply};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Doors count from 0, left to right.
    Open(u8),
    Rest,
    Raise(Attribute),
    Wear(Item),
    TakeOff(Slot),
    WearBest,
    ClearOut,
    Use(Item),
    Craft(Item),
    /// One of the items that a selector offers.
    Choose(u8),
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Open(door) => write!(out, "open {}", u32::from(*door) + 1),
            Self::Rest => out.write_str("rest"),
            Self::Raise(attribute) => write!(out, "raise {}", attribute.name().to_lowercase()),
            Self::Wear(item) => write!(out, "wear {}", item.id),
            Self::TakeOff(slot) => write!(out, "take off {}", slot.name()),
            Self::WearBest => out.write_str("wear best"),
            Self::ClearOut => out.write_str("clear out"),
            Self::Use(item) => write!(out, "use {}", item.id),
            Self::Craft(item) => write!(out, "craft {}", item.id),
            Self::Choose(offer) => write!(out, "choose {}", u32::from(*offer) + 1),
        }
    }
}

impl Action {
    /// The key for it, in the terminal and on the page.
    pub fn from_key(key: &str) -> Option<Self> {
        match key.to_lowercase().as_str() {
            "w" => Some(Self::Rest),
            "b" => Some(Self::WearBest),
            "x" => Some(Self::ClearOut),
            key => match key.parse::<u8>() {
                Ok(number) => number.checked_sub(1).map(Self::Open),
                Err(_) => Attribute::ALL
                    .into_iter()
                    .find(|attribute| attribute.key() == key)
                    .map(Self::Raise),
            },
        }
    }
}

impl Attribute {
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is no such door.")]
    NoDoor,
    #[error("That costs {0} coins.")]
    TooDear(i32),
    #[error("Choose one of the things on offer first.")]
    MustChoose,
    #[error("That is not on offer.")]
    NotOffered,
    #[error("Rest would heal you no further.")]
    Rested,
    #[error("You cannot rest without {0}.")]
    Lacks(Supply),
    #[error("You have no points to spend.")]
    NoPoints,
    #[error("That is not in your pack.")]
    NotCarried,
    #[error("That cannot be worn.")]
    NotGear,
    #[error("Your class will not carry that.")]
    Barred,
    #[error("That needs {name} {least}.", name = .0.name(), least = .1)]
    Needs(Attribute, i32),
    #[error("You wear nothing there.")]
    NothingWorn,
    #[error("You already wear your best.")]
    NoUpgrade,
    #[error("Nothing in your pack is outclassed.")]
    NothingOutclassed,
    #[error("That cannot be used by itself.")]
    NotUsable,
    #[error("That would be wasted now.")]
    Wasted,
    #[error("That is ready again in {0} rooms.")]
    Recharging(u32),
    #[error("These doors will not change.")]
    FixedRoom,
    #[error("You do not know how to make that.")]
    NoRecipe,
    #[error("You lack the reagents.")]
    NoReagents,
}
