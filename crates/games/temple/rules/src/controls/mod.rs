//! What Temple's screen works out with no browser. The rules use none of it, so it may use floats.

pub mod choice;
pub mod drag;
pub mod layout;
pub mod tide;
