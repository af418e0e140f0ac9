//! What a floor is made of, and what lies on it.

use std::fmt;

use grid::Point;
use serde::{Deserialize, Serialize};

use crate::content::{Id, Prop, RoomKind, Weapon};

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

    #[inline]
    pub fn is_opaque(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::Door | Self::RedDoor | Self::GoldDoor | Self::Secret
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
            Self::Wall | Self::Obstacle => '#',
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub tile: Tile,
    /// `None` in walls, doorways and corridors.
    pub room: Option<Id<RoomKind>>,
    /// What an obstacle, chest or station is; or litter on a floor, or a torch on a wall.
    pub prop: Option<Id<Prop>>,
}

impl Cell {
    pub const fn bare(tile: Tile) -> Self {
        Self {
            tile,
            room: None,
            prop: None,
        }
    }

    /// The sprite of the terrain layer.
    pub fn ground(self) -> Option<&'static str> {
        match (self.tile, self.room) {
            (Tile::Unknown, _) => None,
            (Tile::Wall | Tile::Secret, _) => Some("crypt.wall"),
            (_, Some(room)) => Some(&room.get().sprite),
            (_, None) => Some("crypt.floor_corridor"),
        }
    }

    /// The sprite of the feature layer.
    pub fn feature(self) -> Option<&'static str> {
        match self.tile {
            Tile::Door => Some("crypt.door"),
            Tile::OpenDoor => Some("crypt.door_open"),
            Tile::RedDoor => Some("crypt.red_door"),
            Tile::GoldDoor => Some("crypt.gold_door"),
            Tile::Secret => Some("crypt.shimmer"),
            Tile::Stairs => Some("crypt.stairs"),
            _ => self.prop.map(|prop| prop.get().sprite.as_str()),
        }
    }

    /// The radius that it lights; 0 for none.
    pub fn light(self) -> i32 {
        self.prop.map_or(0, |prop| prop.light)
    }

    pub(crate) fn put(&mut self, prop: Id<Prop>) {
        self.tile = prop.tile;
        self.prop = Some(prop);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Gold,
    Potion,
    Key(Key),
    Weapon(Weapon),
}

impl Item {
    pub fn sprite(self) -> &'static str {
        match self {
            Self::Gold => "crypt.gold",
            Self::Potion => "crypt.potion",
            Self::Key(Key::Red) => "crypt.red_key",
            Self::Key(Key::Gold) => "crypt.gold_key",
            Self::Weapon(weapon) => &weapon.kind.get().sprite,
        }
    }

    pub fn glyph(self) -> char {
        match self {
            Self::Gold => '$',
            Self::Potion => '!',
            Self::Key(Key::Red) => 'r',
            Self::Key(Key::Gold) => 'g',
            Self::Weapon(_) => '/',
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gold => f.write_str("Gold"),
            Self::Potion => f.write_str("Potion"),
            Self::Key(Key::Red) => f.write_str("Red key"),
            Self::Key(Key::Gold) => f.write_str("Gold key"),
            Self::Weapon(weapon) => weapon.fmt(f),
        }
    }
}

/// An item on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pickup {
    pub at: Point,
    pub item: Item,
}
