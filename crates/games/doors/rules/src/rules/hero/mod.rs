//! The hero, and every change to them that needs no dice. The view previews actions with these.

mod bar;
mod character;
mod gear;
mod supplies;
mod using;
mod wager;

pub use bar::Bar;
pub use character::{FULL, Hero, POINTS_A_LEVEL};
