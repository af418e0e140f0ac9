//! A run in play, and the ways into one. Nothing here draws anything.

pub mod aside;
mod audience;
mod autosave;
mod clock;
mod daily_ticket;
mod ending;
pub mod history;
pub mod launch;
mod live;
pub mod lobby;
mod menu;
mod notices;
mod pauses;
pub mod saved;

pub use audience::{Audience, Happenings};
pub use live::Session;
pub use menu::Menu;
pub use notices::Notices;
