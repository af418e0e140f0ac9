//! Internal to Undercroft: how two players find each other, by Nostr events.
//!
//! Nothing here does I/O, reads a clock or draws random numbers, so the page and the relay share it.

mod description;
mod event;
pub mod handover;
mod handshake;
mod letter;
pub mod link;
mod network;
pub mod parcel;
mod paste;
mod relay;
mod rendezvous;
mod room;
mod route;
mod seat;
pub mod servers;
mod skew;
mod storage;
mod text;
pub mod wire;

pub use description::{Candidate, Description};
pub use event::{BadEvent, Event, Identity, KIND, PublicKey};
pub use handshake::{Handshake, Progress, Step};
pub use letter::{Attempt, Body, Letter, Mailbox};
pub use network::{BadNetwork, Network};
pub use paste::{BadCode, Pasted, is_pasted_code};
pub use relay::{Pace, Reach, SocketEvent};
pub use rendezvous::{Rendezvous, Task, Time};
pub use room::{BadRoom, Room};
pub use route::{Advice, Route};
pub use seat::{Role, Seat};
pub use storage::Storage;
