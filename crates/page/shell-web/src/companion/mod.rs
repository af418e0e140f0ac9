//! The companion: a second window with a run's status and main buttons. It has no store, so it can write nothing.

mod button;
mod channel;
mod client;
mod panels;
mod serve;
mod window;

pub use self::button::CompanionButton;
pub use self::serve::serve;
pub use self::window::{change_sides, is_this_window, window_view};
