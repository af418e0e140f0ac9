//! The shapes of the tables under `content/`, and the [`Ruleset`] that holds those of one edition.

mod bestiary;
mod check;
mod decree;
mod effect;
mod encounters;
mod gear;
mod ground;
mod heroes;
mod limits;
mod load;
mod places;
mod quirk;
mod ruleset;
mod stage;
mod tile;
mod tuning;

pub use bestiary::{Attack, Bite, EnemyKind, Mind, Phase, ScriptStep, Shape};
pub(crate) use check::faults;
pub use decree::Decree;
pub use effect::{Condition, Deed, Effect, Harm, Origin, Stat, Trigger, Whom};
pub(crate) use encounters::thresholds;
pub use encounters::{Band, Glyph, Purpose, SIDES, Template};
pub use gear::{Boon, Build, Service, Weapon, WeaponKind};
pub(crate) use ground::is_whole;
pub use ground::{Area, Blast, Element, Terrain};
pub use heroes::{HeroKind, Motion, Recharge, SKILL_SLOTS, Skill, Target};
pub use places::{Find, Prop, Role, RoomKind, Station, Stock, Theme};
pub use quirk::Quirk;
pub use ruleset::Ruleset;
pub use stage::{Length, Level, StageBoss, StageNumbers, Twist};
pub use tile::{Key, Tile};
pub(crate) use tuning::{Challenge, Size, percent_of};
