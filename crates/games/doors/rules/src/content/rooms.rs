//! The templates from which rooms are dealt.

use engine::content::Handle;
use serde::Deserialize;

use super::items::Item;
use super::loot::Source;
use super::worlds::{Monster, Rank, World};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    pub id: String,
    pub name: String,
    pub text: String,
    /// The furniture that pictures it.
    pub prop: String,
    /// Without one, it is found in every world.
    pub world: Option<Handle<World>>,
    pub depths: (u32, u32),
    pub steps: (u32, u32),
    pub weight: u32,
    /// Dealt at most once a depth.
    #[serde(default)]
    pub unique: bool,
    /// The least and most doors.
    pub count: (u32, u32),
    pub doors: Vec<DoorRule>,
}

engine::entry!(Template, "room");

impl Template {
    pub fn sprite(&self) -> String {
        format!("doors.prop_{}", self.prop)
    }

    pub fn fits(&self, world: Handle<World>, depth: u32, step: u32) -> bool {
        (self.depths.0..=self.depths.1).contains(&depth)
            && (self.steps.0..=self.steps.1).contains(&step)
            && self.world.is_none_or(|home| home == world)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DoorRule {
    pub to: Leads,
    /// In percent; without one, the door is always a candidate.
    pub chance: Option<u32>,
    /// Shown whenever it is a candidate.
    #[serde(default)]
    pub must: bool,
    /// Shown at most once a depth.
    #[serde(default)]
    pub unique: bool,
    /// Hidden unless all of these items are carried.
    #[serde(default)]
    pub needs: Vec<Handle<Item>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Leads {
    /// A monster of this rank from the present depth.
    Any(Rank),
    Foe(Handle<Monster>),
    /// An unguarded draw from a loot source.
    Find(Handle<Source>),
    /// A draw from a loot source, for sale.
    Wares(Handle<Source>),
    Spring,
    Chute,
    Stairs,
    Altar,
    Camp,
}
