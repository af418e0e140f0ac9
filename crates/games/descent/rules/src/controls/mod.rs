//! What the screen makes of a press or a tap. A stage in play has its own game's controls.

mod dashboard;
pub mod fork;
pub mod halt;
pub mod journal;
mod keyboard;
pub mod lessons;
pub mod lobby;
pub mod result;

pub use dashboard::dashboard;
