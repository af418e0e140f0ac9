//! What the player may know, and what can be worked out from it.

mod inspect;
mod routes;
mod snapshot;

pub use inspect::Inspection;
pub(crate) use inspect::enemy_facts;
pub use routes::Errand;
pub use snapshot::View;
