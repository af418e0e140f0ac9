//! Leaderboards: the page's side. The network is asked nothing until the player joins or opens one.

mod address;
mod client;
mod listing;
mod notes;
mod outbox;
mod page;
mod player;
mod rows;
mod selection;
pub mod ticket;

pub use address::{own_server, server_url};
pub use notes::{Prospect, Standing};
pub use outbox::Outbox;
pub use page::page;
pub use player::{Membership, MembershipButton};
pub use selection::Selection;
