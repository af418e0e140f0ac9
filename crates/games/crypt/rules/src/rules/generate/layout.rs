//! What is asked of a floor, and what it holds before it is played.

use engine::content::Handle;
use grid::{Grid, Point, Rect};

use crate::content::{EnemyKind, RoomKind, Size, Theme};
use crate::rules::map::{Cell, Pickup};

/// What is asked of a floor.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub number: i32,
    pub theme: Handle<Theme>,
    pub size: &'static Size,
    /// Not counting a secret one.
    pub rooms: u8,
    /// It ends in the Warden's hall, not in stairs.
    pub warden: bool,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub cells: Grid<Cell>,
    pub rooms: Vec<Room>,
    pub start: Point,
    /// The stairs, or the Warden.
    pub goal: Point,
    pub spawns: Vec<Spawn>,
    pub pickups: Vec<Pickup>,
}

#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub kind: Handle<RoomKind>,
    /// Its floor, without its walls.
    pub area: Rect,
    /// Its doors are barred while its band lives.
    pub seals: bool,
    /// The turns of a fight that its prize has left, if it has one.
    pub fuse: Option<i32>,
}

impl Room {
    pub fn new(kind: Handle<RoomKind>, area: Rect) -> Self {
        Self {
            kind,
            area,
            seals: false,
            fuse: None,
        }
    }
}

/// An enemy before difficulty, theme and boons have had their say.
#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    pub kind: Handle<EnemyKind>,
    pub at: Point,
    pub elite: bool,
    /// From 0 to 99. It sleeps unless the share of rooms on watch is higher.
    pub drowsiness: i32,
}

impl Spawn {
    pub fn awake(kind: Handle<EnemyKind>, at: Point) -> Self {
        Self {
            kind,
            at,
            elite: false,
            drowsiness: 0,
        }
    }
}
