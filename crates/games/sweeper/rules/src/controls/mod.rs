//! What the screen decides, with no browser: [`Controls`] and [`Gesture`] turn input into [`Intent`]s.

mod commands;
mod geometry;
mod gesture;
mod intent;
mod keyboard;
mod menu;
mod pages;
mod question;
mod spotlight;
mod tips;

pub use commands::{Controls, Mode};
pub use geometry::{Bounds, Geometry};
pub use gesture::{Button, Gesture, Pointer};
pub use intent::Intent;
pub use menu::Menu;
pub use pages::{Page, pages};
pub use question::Question;
pub use spotlight::{Role, Spotlight};
pub use tips::{Tip, tips};
