//! A run in play, and the ways into one. Nothing here draws anything.

mod autosave;
mod clock;
mod daily_ticket;
mod earnings;
mod ending;
pub mod history;
pub mod launch;
mod listeners;
mod live;
pub mod lobby;
mod menu;
mod notices;
pub mod packs;
mod pauses;
pub mod race_save;
pub mod saved;

pub use ending::Ending;
pub use listeners::{Listeners, MoveEvents};
pub use live::Session;
pub use menu::Menu;
pub use notices::Notices;
