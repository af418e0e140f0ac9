//! Internal to Undercroft: what the player's input means, worked out with no browser.
//!
//! Rebound keys, the gamepad and the companion window's messages all end as presses of the keys that a screen takes
//! anyway, so no screen has input code for any of them.
//! Keys go by the names on their caps: `P`, `1`, `Space`, `Enter`, `Esc`, `Up`.

mod bindings;
pub mod companion;
mod dashboard;
pub mod guard;
pub mod pad;
pub mod pad_layout;
pub mod popup;
mod press;
mod slider;

pub use bindings::Bindings;
pub use dashboard::{Dashboard, Figure, Gauge, Remote};
pub use press::{Arrow, Press};
pub use slider::Taper;
