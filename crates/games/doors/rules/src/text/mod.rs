//! Doors in words: the terminal, `show` and the codex.

mod codex;
mod events;
mod luck;
mod prompts;
mod shortcut;
mod show;
mod terminal;

pub use codex::codex;
pub use shortcut::shortcut;
pub use show::show;
