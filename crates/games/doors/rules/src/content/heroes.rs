//! Classes, and the skills that last from run to run.

use serde::Deserialize;

use crate::{Attribute, Slot, Stats};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: String,
    pub name: String,
    pub text: String,
    pub stats: Stats,
    /// Added while a shield is worn.
    #[serde(default)]
    pub shielded: Stats,
    /// Added for each point of insight.
    #[serde(default)]
    pub per_insight: Stats,
    pub barred: Option<Slot>,
    pub attributes: Vec<(Attribute, i32)>,
    /// Gear among it is worn from the start.
    pub kit: Vec<String>,
}

impl Class {
    pub fn sprite(&self) -> String {
        super::sprite(&self.id)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: String,
    pub name: String,
    pub text: String,
    pub sprite: String,
    /// In achievements.
    pub cost: u32,
    pub after: Option<String>,
    pub grants: Grant,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub enum Grant {
    Class(String),
    World(String),
    Item(String),
    Attribute(Attribute),
}
