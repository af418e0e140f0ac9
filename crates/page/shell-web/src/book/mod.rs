//! What a player has to show for each game: statistics, achievements and the codex.

mod achievements;
mod codex;
mod habit;
mod page;
mod statistics;

pub use codex::Codex;
pub use page::page;
pub use statistics::History;
