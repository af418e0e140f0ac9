//! A game in play, and the menus around it.

mod bar;
mod debug;
mod end;
mod enter;
mod help;
mod menus;
mod opening;
mod picture;
mod result;
mod share;
mod stage;
mod viewer;

pub use end::EndScreen;
pub use enter::{ConfirmNewRun, enter, practice, take_over};
pub use stage::game_view;
pub use viewer::viewer;
