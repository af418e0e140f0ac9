//! Internal to Undercroft: the rules of Doors, a crawler in which every door shows its true odds.

mod bots;
mod content;
pub mod controls;
mod game;
mod rules;
mod text;
mod view;

pub use content::{
    Attribute, BOSS_STEP, Class, DEPTHS, Depth, Effect, Grant, Item, Kind, Monster, Rank, Rarity,
    Recipe, Ruleset, STEPS, Skill, Slot, Stat, Stats, Supply, Template, World,
};
pub use rules::{
    Action, ActionOn, Blow, Command, Door, Doors, Ending, Event, FULL, Fight, Fighter, Foe, Hero,
    Inventory, Location, Matchup, Refusal, RestCost, Room, Side, Standing, Unlocks, Verdict,
};
pub use view::{Band, LikelyLoot, Odds, View};
