//! What an action caused, for the screen to animate and to tell in words.

use engine::content::Handle;
use schemars::JsonSchema;
use serde::Serialize;

use super::combat::{Fight, Verdict};
use super::ending::Ending;
use crate::content::{Attribute, Depth, Item, Monster, Supply, Template};

#[derive(Clone, Debug)]
pub enum Event {
    Opened(u8),
    /// A fight that stops for a test of nerve is told again, whole, when it ends.
    Fought {
        monster: Handle<Monster>,
        fight: Fight,
    },
    Slipped(Handle<Monster>),
    Robbed {
        supply: Supply,
        amount: i32,
    },
    Learned(i32),
    Levelled(i32),
    Found {
        item: Handle<Item>,
        upgrade: bool,
    },
    Paid(i32),
    Refreshed,
    Healed(i32),
    Wanted {
        supply: Supply,
        damage: i32,
    },
    Rested(RestCost),
    Descended(&'static Depth),
    Entered(Handle<Template>),
    Raised(Attribute),
    Wore(Handle<Item>),
    TookOff(Handle<Item>),
    Scrapped {
        pieces: u32,
        coins: i32,
    },
    Used(Handle<Item>),
    Crafted(Handle<Item>),
    Offered,
    Transcended(Ending),
    PotGrew {
        by: i32,
        to: i32,
    },
    Banked(i32),
    Spilt(i32),
    Snuffed {
        left: i32,
    },
    Relit,
    /// A boss that won has so much less health for the next try.
    Scarred(Handle<Monster>, i32),
    /// So much was healed.
    Drank(i32),
    Camped {
        healed: i32,
        is_fed: bool,
    },
    Sold {
        item: Handle<Item>,
        coins: i32,
    },
    /// A charm acts outside a fight.
    Triggered(Handle<Item>),
    Stage(StageEvent),
}

/// What only a stage that is played for tolls can cause.
#[derive(Clone, Copy, Debug)]
pub enum StageEvent {
    /// So much of the journey's health is paid.
    Tolled(u32),
    /// A ward has cancelled a toll.
    Warded,
    /// A ward is gained.
    Shielded,
    /// A point of the journey's health comes back.
    Mended,
    /// The monster behind this door.
    Destroyed(u8, Handle<Monster>),
    Foreseen(u8, Handle<Monster>, Verdict),
    Redealt,
    /// The charms that had been used.
    Readied,
}

/// Each hour takes one food and one drink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct RestCost {
    pub hours: i32,
    pub healed: i32,
}
