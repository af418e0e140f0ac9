//! What Temple's screen decides, with no browser. The rules use none of it, so it may use floats.

pub mod caption;
pub mod choice;
mod dashboard;
pub mod guide;
pub mod intent;
pub mod keyboard;
pub mod labels;
pub mod layout;
pub mod pointer;
pub mod sketch;
pub mod tide;

pub use dashboard::dashboard;
