//! What a floor is made of, and what lies on it.

use std::fmt;

use engine::content::Handle;
use grid::Point;
use serde::Serialize;

use crate::content::{Key, Prop, RoomKind, Ruleset, Tile, Weapon};

/// Maps are filled and copied often, so it holds positions in tables, a byte each, in place of handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub tile: Tile,
    room: Option<u8>,
    prop: Option<u8>,
}

impl Cell {
    pub const fn bare(tile: Tile) -> Self {
        Self {
            tile,
            room: None,
            prop: None,
        }
    }

    pub(crate) fn floor_of(room: Handle<RoomKind>) -> Self {
        Self {
            room: Some(room.index() as u8),
            ..Self::bare(Tile::Floor)
        }
    }

    /// Walls, doorways and corridors are in none.
    pub fn is_in_room(self) -> bool {
        self.room.is_some()
    }

    pub fn room(self, ruleset: &Ruleset) -> Option<Handle<RoomKind>> {
        Some(ruleset.rooms.as_slice()[usize::from(self.room?)])
    }

    pub fn has_prop(self) -> bool {
        self.prop.is_some()
    }

    /// What an obstacle, chest or station is; or litter on a floor, or a torch on a wall.
    pub fn prop(self, ruleset: &Ruleset) -> Option<Handle<Prop>> {
        Some(ruleset.props.as_slice()[usize::from(self.prop?)])
    }

    /// The sprite of the terrain layer.
    pub fn ground(self, ruleset: &Ruleset) -> Option<&'static str> {
        match (self.tile, self.room(ruleset)) {
            (Tile::Unknown, _) => None,
            (Tile::Wall | Tile::Secret, _) => Some("crypt.wall"),
            (_, Some(room)) => Some(&room.get().sprite),
            (_, None) => Some("crypt.floor_corridor"),
        }
    }

    /// The sprite of the feature layer.
    pub fn feature(self, ruleset: &Ruleset) -> Option<&'static str> {
        match self.tile {
            Tile::Door => Some("crypt.door"),
            Tile::OpenDoor => Some("crypt.door_open"),
            Tile::RedDoor => Some("crypt.red_door"),
            Tile::GoldDoor => Some("crypt.gold_door"),
            Tile::Secret => Some("crypt.shimmer"),
            Tile::Stairs => Some("crypt.stairs"),
            _ => self.prop(ruleset).map(|prop| prop.get().sprite.as_str()),
        }
    }

    pub(crate) fn put(&mut self, prop: Handle<Prop>) {
        self.tile = prop.tile;
        self.prop = Some(prop.index() as u8);
    }

    pub(crate) fn remove_prop(&mut self) {
        self.prop = None;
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
