//! The Warden's last phase: a duel on a floor of sliding stones.

mod action;
mod arena;
mod event;
mod search;
mod state;
mod verbs;

pub use action::{Action, Refusal};
pub use arena::{Landing, MODIFIERS, Position, Slide, Twists};
pub use event::{Event, tile_name};
pub use search::{best_line, unproved_boards};
pub use state::Finale;
pub use verbs::{MOMENTS, VERBS, moments};
