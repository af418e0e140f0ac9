//! Internal to Undercroft: which run the page opens, and what becomes of it, with no browser.

pub mod allowance;
pub mod arrival;
pub mod choices;
pub mod eligibility;
mod opened;
pub mod outbox;

pub use opened::Opened;
