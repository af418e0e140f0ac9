//! The pages that lead to a run.

mod menu;
mod replay;
mod start;

pub use menu::menu;
pub use replay::replay;
pub use start::start;
