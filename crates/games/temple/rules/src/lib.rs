//! Internal to Undercroft: the rules of Temple, in which a sarcophagus slides out of one chamber after another,
//! ahead of the lava.
//!
//! Boards are kept as [`rush`] has them, with the exit on the right. Everything that a player sees or does is turned
//! a quarter, so that the gate is to the north.

mod bots;
mod content;
pub mod controls;
mod game;
mod rules;
mod text;
mod view;

pub use content::{Idea, Ruleset, Shelf, Vase, Wing};
pub use rules::action::Action;
pub use rules::compass::{GATE_COLUMN, SARCOPHAGUS, SIDE, Slide, Stone, Way};
pub use rules::event::{Clear, Event};
pub use rules::lava::Lava;
pub use rules::mode::Mode;
pub use rules::oracle::Hint;
pub use rules::progress::{Mark, Stars};
pub use rules::refusal::Refusal;
pub use rules::shop::{Fortune, Wager};
pub use rules::state::Temple;
pub use rules::{custom, options};
pub use view::{ChamberView, Room, ShopView, View};
