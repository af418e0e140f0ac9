//! Sweeper in words: the terminal's drawing and shortcuts, `show`, and the codex.

mod board;
mod codex;
mod delve;
mod shortcut;
mod show;
mod terminal;

pub use codex::codex;
pub use shortcut::shortcut;
pub use show::show;
