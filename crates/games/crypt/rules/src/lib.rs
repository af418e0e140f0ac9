//! Internal to Undercroft: the rules of Crypt, a turn-based roguelite of ten floors.
//!
//! Fights have no dice. Each enemy shows its [`Intent`] a turn ahead and keeps to it, so the game
//! is about where to stand. The tables under `content/` hold the enemies, weapons, boons, themes
//! and rooms.

mod about;
mod action;
mod bots;
pub mod content;
mod event;
mod game;
mod generate;
mod intent;
mod map;
mod rules;
mod show;
mod status;
pub mod travel;
mod view;
mod words;

pub use action::{Action, Refusal};
pub use event::{Event, Foe, Gait, Wound};
pub use intent::Intent;
pub use map::{Cell, Item, Key, Pickup, Tile};
pub use rules::{Blow, Crypt, Good};
pub use status::Status;
pub use view::{
    Card, Comparison, EnemyView, Errand, HeroView, Inspection, Mark, OfferView, Step, View,
};
