//! What the screen makes of a press or a tap. A stage in play has its own game's controls.

pub mod fork;
pub mod halt;
pub mod journal;
mod keys;
pub mod lessons;
pub mod lobby;
pub mod result;
