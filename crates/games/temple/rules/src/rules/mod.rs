//! A run's state, and all that changes it.

pub mod action;
pub mod calm;
pub mod chamber;
pub mod cheats;
pub mod compass;
pub mod custom;
pub mod deal;
mod dealer;
pub mod event;
mod hero;
pub mod lava;
mod ledger;
pub mod mode;
pub mod options;
pub mod oracle;
mod play;
pub mod progress;
pub mod refusal;
pub mod report;
pub mod shop;
pub mod stage;
pub mod state;
mod variation;
