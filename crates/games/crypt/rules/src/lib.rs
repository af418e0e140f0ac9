//! Internal to Undercroft: the rules of Crypt, a turn-based roguelite of ten floors.
//!
//! Fights have no dice. Each enemy shows its [`Intent`] a turn ahead and keeps to it, so the game
//! is about where to stand. The tables under `content/` hold the heroes, skills, ground, enemies,
//! weapons, boons, themes and rooms.

mod bots;
pub mod content;
pub mod controls;
mod game;
mod review;
mod rules;
mod text;
mod view;

#[cfg(test)]
mod tests;

pub use content::{Key, Ruleset, Tile};
pub use rules::{
    Action, Blow, Cause, Cell, Crypt, Event, Foe, Forecast, Gait, Good, Intent, Item, Pickup,
    Refusal, Status, Wound,
};
pub use view::{
    Card, Comparison, Cost, EnemyView, Errand, Fate, HeroView, Inspection, Mark, OfferView,
    Outlook, Prize, SkillView, StageView, Step, View,
};
