//! What a floor is made of, and what lies on it.

use std::fmt;
use std::num::NonZeroU8;

use engine::content::{Entry, Handle, Table};
use grid::Point;
use schemars::JsonSchema;
use serde::Serialize;

use crate::content::{Key, Prop, RoomKind, Ruleset, Terrain, Tile, Weapon};

/// A position in a table, in a byte, as maps are filled and copied often.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Row(Option<NonZeroU8>);

impl Row {
    fn of<T: Entry>(entry: Handle<T>) -> Self {
        Self(NonZeroU8::new(entry.index() as u8 + 1))
    }

    #[inline]
    fn within<T: Entry>(self, table: &Table<T>) -> Option<Handle<T>> {
        Some(table.as_slice()[usize::from(self.0?.get() - 1)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub tile: Tile,
    room: Row,
    prop: Row,
    terrain: Row,
}

impl Cell {
    pub const fn bare(tile: Tile) -> Self {
        Self {
            tile,
            room: Row(None),
            prop: Row(None),
            terrain: Row(None),
        }
    }

    pub(crate) fn floor_of(room: Handle<RoomKind>) -> Self {
        Self {
            room: Row::of(room),
            ..Self::bare(Tile::Floor)
        }
    }

    /// Walls, doorways and corridors are in none.
    #[inline]
    pub fn is_in_room(self) -> bool {
        self.room.0.is_some()
    }

    pub fn room(self, ruleset: &Ruleset) -> Option<Handle<RoomKind>> {
        self.room.within(&ruleset.rooms)
    }

    pub fn has_prop(self) -> bool {
        self.prop.0.is_some()
    }

    /// What an obstacle, chest or station is; or litter on a floor, or a torch on a wall.
    pub fn prop(self, ruleset: &Ruleset) -> Option<Handle<Prop>> {
        self.prop.within(&ruleset.props)
    }

    pub fn has_terrain(self) -> bool {
        self.terrain.0.is_some()
    }

    #[inline]
    pub fn terrain(self, ruleset: &Ruleset) -> Option<Handle<Terrain>> {
        self.terrain.within(&ruleset.terrains)
    }

    /// Nobody who has a choice walks onto it.
    #[inline]
    pub fn is_shunned(self, ruleset: &Ruleset) -> bool {
        self.terrain(ruleset)
            .is_some_and(|terrain| terrain.is_shunned())
    }

    /// Whether an enemy may stand here, given whether enemies keep to their rooms.
    #[inline]
    pub(crate) fn bears(self, is_confined: bool) -> bool {
        if is_confined {
            self.tile == Tile::Floor && self.is_in_room()
        } else {
            self.tile.is_walkable()
        }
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
            Tile::Bars => Some("crypt.bars"),
            _ => match self.terrain(ruleset) {
                Some(terrain) => Some(&terrain.get().sprite),
                None => self.prop(ruleset).map(|prop| prop.get().sprite.as_str()),
            },
        }
    }

    pub(crate) fn put(&mut self, prop: Handle<Prop>) {
        self.tile = prop.tile;
        self.prop = Row::of(prop);
    }

    pub(crate) fn remove_prop(&mut self) {
        self.prop = Row(None);
    }

    /// `None` leaves bare floor.
    pub(crate) fn set_terrain(&mut self, terrain: Option<Handle<Terrain>>) {
        self.tile = terrain.map_or(Tile::Floor, |terrain| terrain.tile);
        self.terrain = terrain.map_or(Row(None), Row::of);
        self.remove_prop();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Gold,
    Potion,
    Key(Key),
    Weapon(Weapon),
    /// A choice of boons, which is lost unless it is reached in time.
    Prize,
}

impl Item {
    pub fn sprite(self) -> &'static str {
        match self {
            Self::Gold => "crypt.gold",
            Self::Potion => "crypt.potion",
            Self::Prize => "crypt.prize",
            Self::Key(Key::Red) => "crypt.red_key",
            Self::Key(Key::Gold) => "crypt.gold_key",
            Self::Weapon(weapon) => &weapon.kind.get().sprite,
        }
    }

    pub fn glyph(self) -> char {
        match self {
            Self::Gold | Self::Prize => '$',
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
            Self::Prize => f.write_str("Reliquary"),
            Self::Key(Key::Red) => f.write_str("Red key"),
            Self::Key(Key::Gold) => f.write_str("Gold key"),
            Self::Weapon(weapon) => weapon.fmt(f),
        }
    }
}

/// An item on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Pickup {
    pub at: Point,
    pub item: Item,
}

/// As in "2 north 1 east".
pub fn bearing(from: Point, to: Point) -> String {
    let Point { x, y } = to - from;
    let legs = [(-y, "north"), (y, "south"), (x, "east"), (-x, "west")].into_iter();
    let legs: Vec<String> = legs
        .filter(|(steps, _)| *steps > 0)
        .map(|(steps, way)| format!("{steps} {way}"))
        .collect();
    if legs.is_empty() {
        "underfoot".to_owned()
    } else {
        legs.join(" ")
    }
}
