//! What the player may know. It is cheap to build; words are made only when asked for.

mod build;
mod inspect;
mod model;
mod offer;
mod travel;

pub use inspect::Inspection;
pub use model::{EnemyView, HeroView, Mark, View};
pub use offer::{Card, Comparison, OfferView};
pub use travel::{Errand, Step};
