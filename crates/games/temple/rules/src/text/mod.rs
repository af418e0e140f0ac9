//! Temple in words: the terminal and the codex.

pub mod codex;
pub mod shortcut;
pub mod terminal;
