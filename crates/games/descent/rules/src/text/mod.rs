//! The game in words: the terminal's drawing and shortcuts, and the codex.

mod codex;
pub mod finale;
mod shortcut;
mod terminal;

pub use codex::codex;
pub use shortcut::shortcut;
pub use terminal::showing;
