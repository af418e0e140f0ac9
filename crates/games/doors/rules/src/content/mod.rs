//! The tables of an edition: what their entries hold, and how they are read and checked.

mod attribute;
mod check;
mod facts;
mod gear;
mod heroes;
mod items;
mod loot;
mod recipes;
mod rooms;
mod ruleset;
mod stats;
mod supply;
mod worlds;

pub use attribute::Attribute;
pub use check::faults;
pub use heroes::{Class, Grant, Skill};
pub use items::{Effect, Item, Kind, Rarity, Slot};
pub use loot::Source;
pub use recipes::Recipe;
pub use rooms::{DoorRule, Leads, Template};
pub use ruleset::Ruleset;
pub use stats::{Stat, Stats, percent_of};
pub use supply::Supply;
pub use worlds::{BOSS_STEP, DEPTHS, Depth, Monster, Rank, STEPS, World};
