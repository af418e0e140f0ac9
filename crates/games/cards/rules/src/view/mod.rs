//! What the player may know, and what can be worked out from it.

mod enemies;
mod gauntlet;
mod hand;
mod inspect;
mod preview;
mod routes;
mod snapshot;
mod stage;

pub use hand::Figure;
pub use inspect::Inspection;
pub use preview::{Loss, Preview};
pub use routes::Errand;
pub use snapshot::View;
pub use stage::StageView;
