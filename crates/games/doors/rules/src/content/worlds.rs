//! Worlds, their depths, and the monsters that live in them.

use engine::content::Handle;
use engine::loot::LootTable;
use serde::Deserialize;

use super::loot::Source;
use super::stats::Stats;
use super::supply::Supply;

pub const DEPTHS: u32 = 5;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub id: String,
    pub name: String,
    pub text: String,
    /// The monster that pictures it.
    pub emblem: Handle<Monster>,
    pub depths: Vec<Depth>,
}

engine::entry!(World, "world");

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
    #[serde(default)]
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
    pub world: Option<Handle<World>>,
    pub depth: u32,
    pub rank: Rank,
    /// Met only where a room names it, whatever its rank.
    #[serde(default)]
    pub hidden: bool,
    pub stats: Stats,
    #[serde(default)]
    pub experience: i32,
    /// Drawn when the room is dealt and shown on the door. Without one, the door's risk decides.
    pub prize: Option<Handle<Source>>,
    /// Each rule rolls alone after a victory.
    #[serde(default)]
    pub loot: Vec<LootTable<Handle<Source>>>,
}

engine::entry!(Monster, "monster");

impl Monster {
    pub fn lives_at(&self, world: Handle<World>, depth: u32) -> bool {
        self.depth == depth && self.world.is_none_or(|home| home == world)
    }

    pub fn sprite(&self) -> String {
        format!("doors.{}", self.id)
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
