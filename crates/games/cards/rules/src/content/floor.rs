//! The floors of a run that has several.

use engine::content::Handle;
use serde::Deserialize;

use super::breed::Breed;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    pub id: String,
    pub name: String,
    /// Its walls and ground are the sprites whose ids start with this.
    pub look: String,
    /// The red, green and blue of its gloom, in percent.
    pub light: (u8, u8, u8),
    pub enemies: Vec<Handle<Breed>>,
    /// How many of those one run draws.
    pub kinds: usize,
    /// One run draws one.
    pub bosses: Vec<Handle<Breed>>,
    /// The budget of a room, from the nearest to the furthest.
    pub crowd: (i32, i32),
    /// Of the cards on offer, in hundredths.
    pub loot_level: i32,
    /// The percent of obstacles that are pits.
    pub pits: u32,
}

engine::entry!(Floor, "floor");
