//! Doors in words: the terminal, `show` and the codex.

mod codex;
mod events;
mod shortcuts;
mod show;
mod terminal;

pub use codex::codex;
pub use shortcuts::shortcut;
pub use show::show;
