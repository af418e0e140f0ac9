//! The kinds of ground, and the keys that open some of them.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Tile {
    /// Only on the hero's chart.
    Unknown,
    Wall,
    Floor,
    Door,
    OpenDoor,
    RedDoor,
    GoldDoor,
    /// A wall that gives way. The chart shows a plain wall until the hero comes near.
    Secret,
    Stairs,
    /// A prop that blocks the way, but not sight.
    Obstacle,
    Chest,
    /// A station that has not been tried.
    Station,
    /// One that was left with something still on offer.
    VisitedStation,
    SpentStation,
    /// It blocks a walk, but not a shot or a push.
    Pit,
    /// A doorway that is sealed until a fight is over.
    Bars,
}

impl Tile {
    /// Anyone can step here. A plain door opens as they do.
    #[inline]
    pub fn is_walkable(self) -> bool {
        matches!(
            self,
            Self::Floor | Self::Door | Self::OpenDoor | Self::Stairs
        )
    }

    /// Walking into it can do nothing at all.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Obstacle | Self::Pit | Self::Bars)
    }

    #[inline]
    pub fn is_opaque(self) -> bool {
        matches!(
            self,
            Self::Unknown | Self::Wall | Self::Door | Self::RedDoor | Self::GoldDoor | Self::Secret
        )
    }

    pub fn lock(self) -> Option<Key> {
        match self {
            Self::RedDoor => Some(Key::Red),
            Self::GoldDoor => Some(Key::Gold),
            _ => None,
        }
    }

    pub fn glyph(self) -> char {
        match self {
            Self::Unknown => ' ',
            Self::Wall | Self::Obstacle | Self::Pit | Self::Bars => '#',
            Self::Floor => '.',
            Self::Door => '+',
            Self::OpenDoor => '\'',
            Self::RedDoor => 'R',
            Self::GoldDoor => 'G',
            Self::Secret => 'S',
            Self::Stairs => '>',
            Self::Chest => '=',
            Self::Station | Self::VisitedStation => '&',
            Self::SpentStation => '_',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Red,
    Gold,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Red => "red",
            Self::Gold => "gold",
        })
    }
}
