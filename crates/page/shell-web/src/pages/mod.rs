//! The pages that lead to a run.

mod daily;
mod menu;
mod prisoners;
mod prologue;
mod replay;
mod start;

pub use daily::daily;
pub use menu::menu;
pub use prisoners::{ending, prisoners};
pub use prologue::{for_newcomer, play as prologue};
pub use replay::{fetched_replay, replay};
pub use start::{pack_start, start};
