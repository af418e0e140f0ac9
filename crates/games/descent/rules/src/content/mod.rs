//! The tables of an edition, and the ruleset that they make.

mod acts;
mod badge;
mod check;
mod deeds;
mod games;
mod guests;
mod halts;
mod heroes;
mod kind;
mod relics;
mod ruleset;
mod tuning;
mod words;

pub use acts::{Act, Boss, Plan};
pub use badge::{Badge, Badged};
pub use check::faults;
pub use deeds::{Deed, Fortune, Reward};
pub use games::{Amounts, Manner};
pub use guests::GuestEditions;
pub use halts::{Choice, HaltKind, Site};
pub use heroes::Origin;
pub use kind::Kind;
pub use relics::{CREED_SIZE, Perk, Relic, RelicClass, Twist, When};
pub use ruleset::Ruleset;
pub use tuning::{GUARDIAN, MOST_LANES, WARDEN};
pub use words::sentence;
