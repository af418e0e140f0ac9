//! The tables of an edition: what their entries hold, and how they are read and checked.

mod attribute;
mod charms;
mod check;
mod decree;
mod facts;
mod gear;
mod heroes;
mod items;
mod loot;
mod recipes;
mod rooms;
mod ruleset;
mod stage;
mod stat;
mod stats;
mod supply;
mod tuning;
mod validate;
mod worlds;

pub use attribute::Attribute;
pub use charms::{CHARM_SLOTS, Fortunes, Measure, Trigger};
pub use check::faults;
pub use decree::Decree;
pub use heroes::{Class, Grant, Skill};
pub use items::{Effect, Item, Kind, Rarity, Slot};
pub use loot::{Draws, Source};
pub use recipes::Recipe;
pub use rooms::{DoorRule, Leads, Template};
pub use ruleset::Ruleset;
pub use stage::{Guardian, Law, StageRules, Twist};
pub use stat::Stat;
pub use stats::{Stats, percent_of};
pub use supply::Supply;
pub use tuning::Stakes;
pub use worlds::{DEPTHS, Depth, Monster, Rank, World};
