//! The hero, and every change to them that needs no dice. The view previews actions with these.

mod character;
mod gear;
mod supplies;
mod using;

pub use character::{FULL, Hero};
