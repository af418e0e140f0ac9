//! What the hero can gain: weapons, boons and services.

use std::fmt;

use engine::content::Handle;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::effect::{Deed, Effect};
use super::heroes::HeroKind;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponKind {
    pub id: String,
    pub name: String,
    pub sprite: String,
    /// Its effect in a word or two.
    pub knack: String,
    pub text: String,
    pub damage: i32,
    /// The first and last floor on which it is found.
    pub floors: (i32, i32),
    pub weight: u32,
    pub effects: Vec<Effect>,
}

engine::entry!(WeaponKind, "weapon");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Weapon {
    pub kind: Handle<WeaponKind>,
    /// Extra damage. Deeper finds have more.
    pub plus: i32,
}

impl Weapon {
    /// From 1 to 5.
    pub fn tier(self) -> i32 {
        self.kind.index() as i32 + 1
    }

    pub fn damage(self) -> i32 {
        self.kind.damage + self.plus
    }

    /// What it sells for.
    pub fn value(self) -> i32 {
        4 + 2 * self.tier() + 3 * self.plus
    }
}

impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plus {
            0 => f.write_str(&self.kind.name),
            plus => write!(f, "{} +{plus}", self.kind.name),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub effects: Vec<Effect>,
    pub build: Option<Handle<Build>>,
    /// The only hero to whom it is offered.
    pub hero: Option<Handle<HeroKind>>,
}

engine::entry!(Boon, "boon");

impl Boon {
    pub fn suits_a_stage(&self) -> bool {
        !self.effects.iter().any(|effect| effect.needs_a_run())
    }
}

/// Boons that go well together. Offers lean towards the builds that are held.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub id: String,
    pub name: String,
    /// What the codex says of it.
    pub hint: String,
}

engine::entry!(Build, "build");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Service {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    #[serde(default)]
    pub price: i32,
    pub deeds: Vec<Deed>,
}

engine::entry!(Service, "service");
