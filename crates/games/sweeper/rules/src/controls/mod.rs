//! What the screen decides, with no browser: [`Controls`] and [`Gesture`] turn input into [`Intent`]s.

mod context;
mod dashboard;
mod geometry;
mod headline;
mod intent;
mod keyboard;
mod lessons;
mod menu;
mod pages;
mod pointer;
mod question;
mod spotlight;

pub use context::{Controls, Mode};
pub use dashboard::{TOOL_KEYS, dashboard};
pub use geometry::{Bounds, Geometry};
pub use headline::headline;
pub use intent::Intent;
pub use lessons::{Lesson, due_lessons};
pub use menu::Menu;
pub use pages::{Page, pages};
pub use pointer::{Button, Gesture, Pointer};
pub use question::Question;
pub use spotlight::{Role, Spotlight};
