//! Internal to Undercroft: the rules of Temple, in which a sarcophagus slides out of one chamber after another,
//! ahead of the lava.
//!
//! Boards are kept as [`rush`] has them, with the exit on the right. Everything that a player sees or does is turned
//! a quarter, so that the gate is to the north.

mod bots;
mod content;
pub mod controls;
mod game;
mod review;
mod rules;
mod text;
mod view;

pub use content::{Blessing, Idea, Leg, Ruleset, Shelf, SpecialStone, Tool, Twist, Vase, Wing};
pub use rules::action::Action;
pub use rules::compass::{GATE_COLUMN, SARCOPHAGUS, SIDE, Slide, Way, pillars};
pub use rules::event::{Clear, Event, Gain, StageEvent};
pub use rules::gate::{GemOffer, HARD, Reward, Sign};
pub use rules::lava::Lava;
pub use rules::mode::Mode;
pub use rules::oracle::{Hint, Purpose};
pub use rules::progress::{Mark, Stars};
pub use rules::refusal::Refusal;
pub use rules::shop::{Fortune, Wager, Ware};
pub use rules::state::Temple;
pub use rules::stone::{Nature, Plate, Stone};
pub use rules::tool::Target;
pub use rules::{custom, options};
pub use rush::Board;
pub use view::{ChamberView, GemView, Offer, Room, ShopView, StageView, View};
