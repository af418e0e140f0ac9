//! What the player can do.

use std::fmt;

use engine::content::Handle;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::content::{Attribute, Item, Ruleset, Slot};

/// As records and JSON hold it: an item is its id.
pub type Action = ActionOn<String>;

/// An [`Action`] whose item has been found in a ruleset. The rules, the bots and the screen work with these.
pub type Command = ActionOn<Handle<Item>>;

/// `I` is how an item is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ActionOn<I> {
    /// Doors count from 0, left to right.
    Open(u8),
    Rest,
    Raise(Attribute),
    Wear(I),
    TakeOff(Slot),
    WearBest,
    ClearOut,
    Use(I),
    Craft(I),
    /// One of the items that a selector offers.
    Choose(u8),
    FightOn,
    Flee,
    /// One of a camp's wares.
    Buy(u8),
    /// The camp.
    Leave,
    /// Turns down what has been found or offered, for coins.
    Sell,
    /// Gives up this charm for the one that has been found.
    Replace(I),
}

impl Action {
    pub fn resolve(&self, ruleset: &Ruleset) -> Result<Command, Refusal> {
        let item = |id: &str| ruleset.items.named(id).ok_or(Refusal::NoItem);
        Ok(match self {
            Self::Open(door) => Command::Open(*door),
            Self::Rest => Command::Rest,
            Self::Raise(attribute) => Command::Raise(*attribute),
            Self::Wear(id) => Command::Wear(item(id)?),
            Self::TakeOff(slot) => Command::TakeOff(*slot),
            Self::WearBest => Command::WearBest,
            Self::ClearOut => Command::ClearOut,
            Self::Use(id) => Command::Use(item(id)?),
            Self::Craft(id) => Command::Craft(item(id)?),
            Self::Choose(offer) => Command::Choose(*offer),
            Self::FightOn => Command::FightOn,
            Self::Flee => Command::Flee,
            Self::Buy(ware) => Command::Buy(*ware),
            Self::Leave => Command::Leave,
            Self::Sell => Command::Sell,
            Self::Replace(id) => Command::Replace(item(id)?),
        })
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        match command {
            Command::Open(door) => Self::Open(door),
            Command::Rest => Self::Rest,
            Command::Raise(attribute) => Self::Raise(attribute),
            Command::Wear(item) => Self::Wear(item.id.clone()),
            Command::TakeOff(slot) => Self::TakeOff(slot),
            Command::WearBest => Self::WearBest,
            Command::ClearOut => Self::ClearOut,
            Command::Use(item) => Self::Use(item.id.clone()),
            Command::Craft(item) => Self::Craft(item.id.clone()),
            Command::Choose(offer) => Self::Choose(offer),
            Command::FightOn => Self::FightOn,
            Command::Flee => Self::Flee,
            Command::Buy(ware) => Self::Buy(ware),
            Command::Leave => Self::Leave,
            Command::Sell => Self::Sell,
            Command::Replace(item) => Self::Replace(item.id.clone()),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Open(door) => write!(out, "open {}", u32::from(*door) + 1),
            Self::Rest => out.write_str("rest"),
            Self::Raise(attribute) => write!(out, "raise {}", attribute.id()),
            Self::Wear(id) => write!(out, "wear {id}"),
            Self::TakeOff(slot) => write!(out, "take off {}", slot.id()),
            Self::WearBest => out.write_str("wear best"),
            Self::ClearOut => out.write_str("clear out"),
            Self::Use(id) => write!(out, "use {id}"),
            Self::Craft(id) => write!(out, "craft {id}"),
            Self::Choose(offer) => write!(out, "choose {}", u32::from(*offer) + 1),
            Self::FightOn => out.write_str("fight on"),
            Self::Flee => out.write_str("flee"),
            Self::Buy(ware) => write!(out, "buy {}", u32::from(*ware) + 1),
            Self::Leave => out.write_str("leave"),
            Self::Sell => out.write_str("sell"),
            Self::Replace(id) => write!(out, "replace {id}"),
        }
    }
}
