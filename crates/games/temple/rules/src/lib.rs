//! Internal to Undercroft: the rules of Temple, in which a sarcophagus slides out of one chamber after another,
//! ahead of the lava.
//!
//! Boards are kept as [`rush`] has them, with the exit on the right. Everything that a player sees or does is turned
//! a quarter, so that the gate is to the north.

mod about;
mod action;
mod bots;
mod calm;
mod chamber;
mod cheats;
mod codex;
mod compass;
mod content;
pub mod custom;
mod deal;
mod event;
mod game;
mod lava;
mod ledger;
mod mode;
mod oracle;
mod play;
pub mod screen;
mod shop;
mod stage;
mod text;
mod variation;
mod view;

pub use action::{Action, Refusal};
pub use calm::{Mark, Shelf, Stars};
pub use compass::{GATE_COLUMN, SARCOPHAGUS, SIDE, Slide, Stone, Way};
pub use content::{Page, Vase, Wing};
pub use event::{Clear, Event};
pub use game::Temple;
pub use lava::Lava;
pub use mode::Mode;
pub use oracle::Hint;
pub use shop::{Fortune, Wager};
pub use view::{ChamberView, Room, ShopView, View};
