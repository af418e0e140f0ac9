//! The shapes of the tables under `content/`. An undefined id in one fails as it is parsed.

mod bestiary;
mod check;
mod codex;
mod effect;
mod gear;
mod id;
mod places;
mod tuning;

pub use bestiary::{Attack, Bite, EnemyKind, Mind, Phase, ScriptStep, Shape};
pub(crate) use check::faults;
pub(crate) use codex::codex;
pub use effect::{Condition, Deed, Effect, Harm, Stat, Trigger, Whom};
pub use gear::{Boon, Service, Weapon, WeaponKind};
pub use id::{Entry, Id};
pub use places::{Find, Prop, Role, RoomKind, Station, Stock, Theme};
pub(crate) use tuning::{Challenge, Size, percent_of, tuning};
