//! What the player may know. It is built from a redacted run, and looks ahead only when asked.

mod build;
mod costs;
mod inspect;
mod model;
mod offer;
mod outlook;
mod surroundings;
mod travel;

pub use inspect::Inspection;
pub use model::{Cost, EnemyView, HeroView, Mark, Prize, SkillView, StageView, View};
pub use offer::{Card, Comparison, OfferView};
pub use outlook::{Fate, Outlook};
pub use travel::{Errand, Step};
