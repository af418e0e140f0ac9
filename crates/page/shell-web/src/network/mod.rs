//! Dealings with the leaderboard server. It is asked nothing until the player joins or opens a board.

pub mod account;
mod client;
pub mod contest;
mod last_run;
pub mod listing;
mod outbox;
mod server;
pub mod ticket;

pub use client::Call;
pub use outbox::Outbox;
pub use server::{is_installable, own_server, server_url};
