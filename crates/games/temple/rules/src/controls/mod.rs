//! What Temple's screen decides, with no browser. The rules use none of it, so it may use floats.

pub mod aim;
pub mod caption;
pub mod choice;
mod dashboard;
pub mod guide;
pub mod intent;
pub mod keyboard;
pub mod labels;
pub mod layout;
mod lessons;
pub mod pointer;
pub mod shop;
pub mod sketch;
pub mod tide;

pub use dashboard::dashboard;
pub use lessons::due_lessons;
