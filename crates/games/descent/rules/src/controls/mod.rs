//! What the screen makes of a press or a tap. A stage in play has its own game's controls.

mod dashboard;
pub mod finale;
pub mod fork;
pub mod halt;
pub mod hand;
pub mod journal;
mod keyboard;
pub mod lessons;
pub mod lobby;
pub mod puzzle;
pub mod result;

pub use dashboard::dashboard;
pub(crate) use dashboard::dashboard_of_game;
