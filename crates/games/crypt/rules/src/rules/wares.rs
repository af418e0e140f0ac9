//! What an offer holds.

use engine::content::Handle;
use grid::Point;
use schemars::JsonSchema;
use serde::Serialize;

use crate::content::{Boon, Service, Skill, Station, Theme, Weapon};

/// What a card of an offer gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Good {
    Boon(Handle<Boon>),
    /// The weapon in hand is sold.
    Weapon(Weapon),
    /// Sells a find, and keeps the weapon in hand.
    Sell(Weapon),
    Service(Handle<Service>),
    Gold(i32),
    /// A fight against so many champions.
    Trial(u8),
    Leave,
    /// For the last slot, in place of any skill that is there.
    Skill(Handle<Skill>),
    /// The next floor.
    Theme(Handle<Theme>),
}

#[derive(Clone, Copy, Debug)]
pub struct Ware {
    pub good: Good,
    /// Before any discount; 0 for a gift.
    pub price: i32,
}

impl Ware {
    pub fn gift(good: Good) -> Self {
        Self { good, price: 0 }
    }
}

#[derive(Clone, Debug)]
pub struct Offer {
    pub source: Source,
    pub wares: Vec<Ware>,
}

#[derive(Clone, Copy, Debug)]
pub enum Source {
    Find(Weapon),
    Station {
        at: Point,
        station: &'static Station,
    },
    Trial,
    Prize,
    Boss,
    Stairs,
    /// A stage's picks, before its first fight and after one.
    Outfit,
    Spoils,
}
