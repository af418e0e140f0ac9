//! Internal to Undercroft: the rules of Doors, a crawler in which every door shows its true odds.

mod bots;
mod content;
pub mod controls;
mod game;
mod review;
mod rules;
mod text;
mod view;

pub use content::{
    Attribute, CHARM_SLOTS, Class, DEPTHS, Depth, Effect, Fortunes, Grant, Item, Kind, Monster,
    Rank, Rarity, Recipe, Ruleset, Skill, Slot, Stat, Stats, Supply, Template, Twist, World,
};
pub use rules::{
    Action, ActionOn, Bar, Blow, CERTAIN, Command, Door, Doors, Ending, Event, FULL, Fight,
    Fighter, Foe, Gamble, Hero, Inventory, Location, Matchup, Nerve, Prompt, Refusal, RestCost,
    Room, Side, StageEvent, Standing, Unlocks, Verdict,
};
pub use view::{Band, CampTerms, LikelyLoot, Luck, Odds, View};
