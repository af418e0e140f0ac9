//! The shapes of the tables under `content/`, and the ruleset that holds them.

mod breed;
mod card;
mod cast;
mod check;
mod decree;
mod effect;
mod floor;
mod gauntlet;
mod kind;
mod limits;
mod load;
mod plain_card;
mod ruleset;
mod scale;
mod suit;
mod trigger;
mod tuning;
mod upgrade;
mod wording;

pub use breed::{Beat, Breed, Mind, Spawn};
pub use card::Card;
pub use cast::Cast;
pub(crate) use check::faults;
pub use decree::Decree;
pub use effect::{Count, Effect, Opening};
pub use floor::Floor;
pub use gauntlet::{Act, Gauntlet, Guardian, Rule, Twist};
pub use kind::{Aim, Area, Fate, Flair, Kind, Rarity};
pub use plain_card::{BadCard, DECK_LIMIT, PlainCard};
pub use ruleset::Ruleset;
pub use scale::{Scale, TOP_LEVEL};
pub use suit::{Family, Suit};
pub use trigger::{Moment, Trigger, Victims};
pub use tuning::{Challenge, Den, Scoring, StartingDeck, Tuning};
pub use upgrade::{Fit, Upgrade};
