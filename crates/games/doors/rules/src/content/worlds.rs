//! Worlds, their depths, the rooms in them and the monsters behind the doors.

use engine::loot::LootTable;
use serde::Deserialize;

use crate::{Stats, Supply};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub id: String,
    pub name: String,
    pub text: String,
    /// The monster that pictures it.
    pub emblem: String,
    pub depths: Vec<Depth>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Depth {
    /// Also names its wall and floor sprites.
    pub id: String,
    pub name: String,
    pub text: String,
    /// The palette colour of its light.
    pub light: String,
    /// Monsters' health and attack in its first and last rooms, in percent.
    pub menace: (i32, i32),
    /// The food and the drink that each room takes.
    pub walk: (i32, i32),
    /// The plain foe against which gear is compared here.
    pub yardstick: Stats,
}

impl Depth {
    pub fn walk_cost(&self, supply: Supply) -> i32 {
        match supply {
            Supply::Food => self.walk.0,
            Supply::Drink => self.walk.1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Rank {
    Weak,
    Even,
    Strong,
    /// Met only where a room names it.
    Lurker,
    Boss,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub id: String,
    pub name: String,
    pub text: String,
    /// Without one, it lives in every world.
    pub world: Option<String>,
    pub depth: u32,
    pub rank: Rank,
    pub stats: Stats,
    pub experience: i32,
    /// A loot source, drawn when the room is dealt and shown on the door.
    pub prize: String,
    /// Each rule rolls alone after a victory.
    pub loot: Vec<LootTable<String>>,
}

impl Monster {
    pub fn sprite(&self) -> String {
        super::sprite(&self.id)
    }

    /// Its name within a sentence.
    pub fn mention(&self) -> String {
        match self.name.strip_prefix("The ") {
            Some(title) => format!("the {title}"),
            None if self.rank == Rank::Boss => self.name.clone(),
            None => format!("the {}", self.name.to_lowercase()),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    pub id: String,
    pub name: String,
    pub text: String,
    /// The furniture that pictures it.
    pub prop: String,
    /// Without one, it is found in every world.
    pub world: Option<String>,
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

impl Template {
    pub fn sprite(&self) -> String {
        format!("doors.prop_{}", self.prop)
    }

    pub fn fits(&self, world: &World, depth: u32, step: u32) -> bool {
        (self.depths.0..=self.depths.1).contains(&depth)
            && (self.steps.0..=self.steps.1).contains(&step)
            && world.admits(self.world.as_deref())
    }
}

impl World {
    pub fn admits(&self, home: Option<&str>) -> bool {
        home.is_none_or(|id| id == self.id)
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
    pub needs: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub enum Leads {
    /// A monster of this rank from the present depth.
    Any(Rank),
    Foe(String),
    /// An unguarded draw from a loot source.
    Find(String),
    /// A draw from a loot source, for sale.
    Wares(String),
    Spring,
    Chute,
    Stairs,
    Altar,
}
