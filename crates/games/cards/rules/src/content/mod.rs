//! The shapes of the tables under `content/`, and the ruleset that holds them.

mod breed;
mod card;
mod check;
mod kind;
mod plain_card;
mod ruleset;
mod scale;
mod tuning;

pub use breed::{Beat, Breed, Mind, Spawn};
pub use card::Card;
pub(crate) use check::faults;
pub use kind::{Aim, Area, Effect, Flair, Kind, Opening, Rarity};
pub use plain_card::{BadCard, DECK_LIMIT, PlainCard};
pub use ruleset::Ruleset;
pub use scale::{Scale, TOP_LEVEL};
pub use tuning::{Challenge, Den, Tuning};
