//! Cards in the terminal and in the codex.

mod codex;
mod drawing;
mod shortcuts;
mod show;

pub use codex::codex;
pub use shortcuts::shortcut;
pub use show::show;
