//! The shapes of the tables under `content/`, and the [`Ruleset`] that holds those of one edition.

mod bestiary;
mod check;
mod effect;
mod gear;
mod places;
mod ruleset;
mod tile;
mod tuning;

pub use bestiary::{Attack, Bite, EnemyKind, Mind, Phase, ScriptStep, Shape};
pub(crate) use check::faults;
pub use effect::{Condition, Deed, Effect, Harm, Stat, Trigger, Whom};
pub use gear::{Boon, Service, Weapon, WeaponKind};
pub use places::{Find, Prop, Role, RoomKind, Station, Stock, Theme};
pub use ruleset::Ruleset;
pub use tile::{Key, Tile};
pub(crate) use tuning::{Challenge, Size, percent_of};
