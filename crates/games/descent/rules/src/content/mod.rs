//! The tables of an edition, and the ruleset that they make.

mod acts;
mod badge;
mod check;
mod decree;
mod deeds;
pub mod finale;
mod games;
mod guests;
mod halts;
mod heroes;
mod kind;
mod powers;
mod puzzles;
mod relics;
mod ruleset;
mod tuning;
mod twists;
mod words;

pub use acts::{Act, Boss, Plan};
pub use badge::{Badge, Badged};
pub use check::faults;
pub use decree::Decree;
pub use deeds::{Deed, Fortune, Reward};
pub use games::{Amounts, Manner};
pub use guests::GuestEditions;
pub use halts::{Choice, HaltKind, Site, Upshot};
pub use heroes::Origin;
pub use kind::{FINALE, Kind};
pub use powers::{Abilities, Cue, Effect, Hand};
pub use puzzles::Puzzle;
pub use relics::{CREED_SIZE, Perk, Relic, RelicClass, When};
pub use ruleset::Ruleset;
pub use tuning::{GRIM, GUARDIAN, MOST_LANES, Pack, WARDEN};
pub use twists::Twist;
pub use words::sentence;
