//! Internal to Undercroft: the page's scenes, worked out with no browser.
//!
//! It has the tile [`map`] that screens share, the hub's [`hall`], and the [`Beat`]s to which things move.

mod beat;
pub mod hall;
pub mod map;

pub use beat::{Beat, Calm, TIMINGS};
