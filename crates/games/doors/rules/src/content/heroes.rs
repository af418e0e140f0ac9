//! Classes, and the skills that last from run to run.

use engine::content::Handle;
use serde::Deserialize;

use super::attribute::Attribute;
use super::items::{Item, Slot};
use super::stats::Stats;
use super::worlds::World;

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
    pub kit: Vec<Handle<Item>>,
}

engine::entry!(Class, "class");

impl Class {
    pub fn sprite(&self) -> String {
        format!("doors.{}", self.id)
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
    pub after: Option<Handle<Skill>>,
    pub grants: Grant,
}

engine::entry!(Skill, "skill");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Grant {
    Class(Handle<Class>),
    World(Handle<World>),
    Item(Handle<Item>),
    Attribute(Attribute),
}
