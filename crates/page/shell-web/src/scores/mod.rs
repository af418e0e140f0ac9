//! Leaderboards: the page's side. The network is asked nothing until the player joins or opens one.

mod account;
mod address;
mod client;
mod listing;
mod membership;
mod notes;
mod outbox;
mod page;
mod refusals;
mod rows;
mod selection;
pub mod ticket;

pub use address::{own_server, server_url};
pub use membership::{Membership, MembershipButton};
pub use notes::{Prospect, Standing};
pub use outbox::Outbox;
pub use page::page;
pub use refusals::Refusals;
pub use selection::Selection;
