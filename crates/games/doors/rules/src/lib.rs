//! Internal to Undercroft: the rules of Doors, a crawler in which every door shows its true odds.

mod about;
mod action;
mod bots;
mod codex;
mod combat;
mod content;
mod event;
mod game;
mod hero;
mod legacy;
mod odds;
mod room;
mod stats;
mod view;

pub use action::{Action, Refusal};
pub use combat::{Blow, Fight, Fighter, Matchup, Side, Verdict};
pub use content::{
    Class, Content, Depth, Effect, Grant, Item, Kind, Monster, Rank, Rarity, Recipe, Skill, Slot,
    Template, World, content,
};
pub use event::Event;
pub use game::{Doors, Ending};
pub use hero::{FULL, Hero, Pack, RestCost, Supply};
pub use legacy::{Legacy, Standing};
pub use odds::{Band, Odds};
pub use room::{BOSS_STEP, DEPTHS, Door, Foe, Place, Room, STEPS};
pub use stats::{Attribute, Stat, Stats};
pub use view::{LikelyLoot, View};
