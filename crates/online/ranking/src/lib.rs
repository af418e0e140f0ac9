//! Internal to Undercroft: which runs rank where, and the leaderboards' messages.
//!
//! The page and the server share this crate, so that the start screen promises what the server does.

pub mod api;
mod board;
pub mod contest;
mod judge;
mod name;
mod options;
mod pace;

pub use board::{Board, By};
pub use judge::{Attempt, Unranked};
pub use name::{BadName, MAX_NAME_CHARS, clean_name};
pub use options::{all_variants, difficulties, ranked_options, variants};
pub use pace::{LEAST_MILLIS_PER_ACTION, is_too_fast};
