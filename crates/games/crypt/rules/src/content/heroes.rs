//! Heroes, and their skills.

use engine::content::Handle;
use serde::Deserialize;

use super::effect::Effect;
use super::gear::WeaponKind;
use super::ground::Blast;

/// Two to start with, and one to find.
pub const SKILL_SLOTS: usize = 3;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroKind {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub health: i32,
    pub weapon: Handle<WeaponKind>,
    pub skills: [Handle<Skill>; SKILL_SLOTS - 1],
    #[serde(default)]
    pub effects: Vec<Effect>,
}

engine::entry!(HeroKind, "hero");

/// One that no hero starts with is in the common pool.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub target: Target,
    /// In steps.
    #[serde(default)]
    pub reach: i32,
    /// The target must be in the hero's row or column. Only a leap passes what is between.
    #[serde(default)]
    pub straight: bool,
    pub motion: Option<Motion>,
    /// Done at the target; by a leap, on each tile that it passes over.
    #[serde(default)]
    pub blast: Blast,
    /// It takes no turn.
    #[serde(default)]
    pub quick: bool,
    #[serde(default = "one")]
    pub charges: i32,
    pub recharge: Recharge,
}

engine::entry!(Skill, "skill");

fn one() -> i32 {
    1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Target {
    /// The hero's own tile.
    Own,
    Enemy,
    /// An enemy, or ground that stands.
    Solid,
    /// Floor with nobody on it.
    Empty,
    /// Any floor, enemy or ground that stands.
    Anything,
}

impl Target {
    /// Why a skill that was aimed elsewhere is refused.
    pub fn demand(self) -> &'static str {
        match self {
            Self::Own => "That skill is used where you stand.",
            Self::Enemy => "That skill needs an enemy within its reach.",
            Self::Solid => {
                "That skill needs an enemy, or something to knock over, within its reach."
            }
            Self::Empty => "That skill needs an empty tile within its reach.",
            Self::Anything => "That skill needs a tile of this room within its reach.",
        }
    }
}

/// How a skill moves the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Motion {
    /// To the target, over at least one tile.
    Leap,
    /// The hero and the target change places.
    Swap,
    /// Along the floor, up to the target.
    Run,
}

/// The deed that gives a skill a charge back. A new room gives every skill all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Recharge {
    Kill,
    Dodge,
    Room,
}

impl Recharge {
    pub fn text(self) -> &'static str {
        match self {
            Self::Kill => "A kill recharges it.",
            Self::Dodge => "Making an attack miss recharges it.",
            Self::Room => "A new room recharges it.",
        }
    }
}
