//! The tables of an edition, and the boards that it deals from.

mod blessings;
mod boards;
mod check;
mod cycle;
mod decree;
mod entries;
mod numbers;
mod players;
mod ruleset;
mod stage;
mod stones;
mod tools;

pub use self::blessings::Blessing;
pub(crate) use self::blessings::{Condition, Effect, Trait, Trigger};
pub use self::boards::Shelf;
pub(crate) use self::check::check;
pub(crate) use self::cycle::{Recipe, Slack, Source, Stones};
pub(crate) use self::decree::Decree;
pub use self::entries::{Idea, Vase, Wing};
pub(crate) use self::numbers::{GateRules, LavaRules};
pub(crate) use self::players::{Betting, Gating, Players, Profile, Shopping};
pub use self::ruleset::Ruleset;
pub use self::stage::Twist;
pub(crate) use self::stage::{Footing, Law, StageRules};
pub(crate) use self::stones::FixedBoard;
pub use self::stones::{Leg, SpecialStone};
pub use self::tools::Tool;
pub(crate) use self::tools::Work;
