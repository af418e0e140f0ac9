//! What an action caused, for the screen to animate and to tell in words.

use engine::content::Handle;
use serde::Serialize;

use super::combat::Fight;
use super::ending::Ending;
use crate::content::{Attribute, Depth, Item, Monster, Supply, Template};

#[derive(Clone, Debug)]
pub enum Event {
    Opened(u8),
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
}

/// Each hour takes one food and one drink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RestCost {
    pub hours: i32,
    pub healed: i32,
}
