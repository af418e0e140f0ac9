//! What the screen decides, with no browser: what keys and taps mean, and what to show when.

mod context;
mod dashboard;
mod intent;
mod items;
mod keyboard;
mod lessons;
mod pacing;
mod pointer;

pub use context::Controls;
pub use dashboard::dashboard;
pub use intent::{Intent, Panel};
pub use items::{BELT, belt, is_harmless, is_spare_upgrade, stacked, use_of};
pub use lessons::{LOW_STOCK, Lesson, due_lessons};
pub use pacing::{Beat, danger, next_beat};
