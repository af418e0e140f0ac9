//! What Temple's screen decides, with no browser. The rules use none of it, so it may use floats.

pub mod caption;
pub mod choice;
pub mod dashboard;
pub mod drag;
pub mod guide;
pub mod intent;
pub mod keys;
pub mod labels;
pub mod layout;
pub mod sketch;
pub mod tide;
