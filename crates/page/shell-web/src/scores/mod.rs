//! Leaderboards as the player sees them: the boards, joining, and notes on a run's rank.

mod boards;
mod contest_note;
mod membership;
mod note;
mod page;
mod pickers;
mod rank_notes;
mod refusals;
mod rows;
mod server_field;

pub use contest_note::contest_note;
pub use membership::{Membership, MembershipButton};
pub use page::page;
pub use rank_notes::{RankForecast, RankResult};
pub use server_field::ServerField;
