//! What the screen decides, with no browser: what keys and taps mean, and what to show when.

mod answers;
mod context;
mod dashboard;
mod intent;
mod items;
mod keyboard;
mod lessons;
mod pacing;
mod pointer;

pub use answers::{Answer, answers, stall};
pub use context::Controls;
pub use dashboard::dashboard;
pub use intent::{Intent, Panel};
pub use items::{BELT, belt, biting_charms, is_harmless, is_spare_upgrade, stacked, use_of};
pub use lessons::{Lesson, due_lessons};
pub use pacing::{Beat, danger, drama, next_beat};
