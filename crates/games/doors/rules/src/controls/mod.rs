//! What the screen decides, with no browser: what keys and taps mean, and what to show when.

mod dashboard;
mod intent;
mod items;
mod keys;
mod lessons;
mod pacing;
mod taps;

pub use dashboard::dashboard;
pub use intent::{Context, Intent, Panel};
pub use items::{BELT, belt, is_harmless, is_spare_upgrade, stacked, use_of};
pub use lessons::{LOW_STOCK, Lesson, lessons_due};
pub use pacing::{Beat, danger, next_beat};
