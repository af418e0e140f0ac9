//! The sizes of a delve's halls, and the shapes that they come in.

use std::sync::Arc;

use engine::Difficulty;
use engine::content::Handle;
use serde::Deserialize;

use super::family::{Family, Master};
use super::kind::Kind;
use super::shape::Shape;
use super::tile::TileSet;
use super::words::WordMap;

pub type Size = Handle<SizeSpec>;
pub type Floor = Handle<FloorSpec>;

/// `sizes.ron` explains each field.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SizeSpec {
    pub id: String,
    pub families: u8,
    pub room: u8,
    pub budget: u8,
    pub floors: Vec<Floor>,
    pub masters: Vec<Master>,
    pub levels: Vec<u8>,
    pub levels_a_heart: u8,
    pub roster: Vec<(Kind, u8)>,
    pub heals: ByDifficulty,
    pub spare: ByDifficulty,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FloorSpec {
    pub id: String,
    pub name: String,
    pub map: Outline,
}

engine::entry!(SizeSpec, "size");
engine::entry!(FloorSpec, "floor");

/// For easy, normal and hard.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct ByDifficulty(u8, u8, u8);

/// Written as rows of `.` for a tile and `#` for rock.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Outline(pub Arc<Shape>);

impl ByDifficulty {
    pub fn on(self, difficulty: Difficulty) -> u8 {
        match difficulty {
            Difficulty::Easy => self.0,
            Difficulty::Normal => self.1,
            Difficulty::Hard => self.2,
        }
    }

    pub(super) fn all(self) -> [u8; 3] {
        [self.0, self.1, self.2]
    }
}

impl TryFrom<String> for Outline {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let map = WordMap::read(&text)?;
        let mut rock = TileSet::EMPTY;
        for (tile, word) in map.words {
            match word {
                "#" => rock.insert(tile),
                "." => {}
                other => return Err(format!("`{other}` is neither a tile nor rock")),
            }
        }
        let shape = Shape::carved(map.width, map.height, rock);
        let shape = shape.filter(|shape| shape.tiles.contains(shape.centre()));
        let shape = shape.ok_or("its centre must be a tile")?;
        Ok(Self(Arc::new(shape)))
    }
}

impl SizeSpec {
    /// Those that find no room, when the families come in this order.
    pub fn crowded_out(&self, families: &[Family]) -> Vec<Family> {
        let mut room = u32::from(self.room);
        let mut outside = Vec::new();
        for family in families {
            match room.checked_sub(family.head_count()) {
                Some(rest) => room = rest,
                None => outside.push(*family),
            }
        }
        outside
    }

    /// The field that makes it unusable, and why. `families` is how many the edition has.
    pub(super) fn fault(&self, families: usize) -> Option<(&'static str, &'static str)> {
        if self.floors.is_empty() {
            Some(("floors", "it needs at least one"))
        } else if self.masters.is_empty() {
            Some(("masters", "it needs at least one"))
        } else if self.levels.contains(&0) {
            Some(("levels", "a level must cost some experience"))
        } else if usize::from(self.families) * 2 > families {
            Some(("families", "it must be at most half of the families"))
        } else {
            None
        }
    }
}
