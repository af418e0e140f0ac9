//! Internal to Undercroft: what the page decides about runs, boards and replays, with no browser.
//!
//! The time, the date and chance are handed in. `shell-web` carries out what is decided here.

pub mod allowance;
pub mod arrival;
pub mod autosave;
pub mod build;
pub mod calendar;
pub mod choices;
pub mod contest;
pub mod daily;
pub mod editions;
pub mod eligibility;
pub mod faults;
pub mod habits;
pub mod lessons;
pub mod listing;
pub mod locks;
mod opened;
pub mod outbox;
pub mod packs;
pub mod past;
pub mod plan;
pub mod prologue;
mod purpose;
pub mod selection;
pub mod sharing;
pub mod statistics;
pub mod stopwatch;
pub mod summary;
pub mod tickets;
pub mod timeline;
pub mod transport;
pub mod trial;

pub use opened::Opened;
pub use purpose::{Purpose, RaceState};
