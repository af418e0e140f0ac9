//! Leaderboards as the player sees them: the boards, joining, and notes on a run's rank.

mod boards;
mod membership;
mod note;
mod page;
mod pickers;
mod rank_notes;
mod refusals;
mod rows;
mod server_field;

pub use membership::{Membership, MembershipButton};
pub use page::page;
pub use rank_notes::{RankForecast, RankResult};
