//! Cards in the terminal and in the codex.

mod codex;
mod shortcut;
mod show;
mod terminal;

pub use codex::codex;
pub use shortcut::shortcut;
pub use show::show;
