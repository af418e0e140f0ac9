//! The tables of an edition, and the boards that it deals from.

mod boards;
mod check;
mod cycle;
mod entries;
mod numbers;
mod players;
mod ruleset;

pub use self::boards::Shelf;
pub(crate) use self::check::check;
pub(crate) use self::cycle::Recipe;
pub use self::entries::{Idea, Vase, Wing};
pub(crate) use self::numbers::LavaRules;
pub(crate) use self::players::{Betting, Players, Profile};
pub use self::ruleset::Ruleset;
