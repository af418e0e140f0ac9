//! Places on a map, and the four ways between them.

use std::fmt;
use std::ops::{Add, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// `x` grows to the east and `y` to the south.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// Recorded in actions, so the order is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Dir {
    North,
    East,
    South,
    West,
}

impl Point {
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    #[must_use]
    pub fn step(self, dir: Dir) -> Self {
        self + dir.offset()
    }

    #[inline]
    #[must_use]
    pub fn stride(self, dir: Dir, steps: i32) -> Self {
        let offset = dir.offset();
        Self::new(self.x + offset.x * steps, self.y + offset.y * steps)
    }

    /// In the order of [`Dir::ALL`].
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        let Self { x, y } = self;
        [
            Self::new(x, y - 1),
            Self::new(x + 1, y),
            Self::new(x, y + 1),
            Self::new(x - 1, y),
        ]
    }

    /// All eight points around, clockwise from the north.
    pub fn ring(self) -> [Self; 8] {
        [
            (0, -1),
            (1, -1),
            (1, 0),
            (1, 1),
            (0, 1),
            (-1, 1),
            (-1, 0),
            (-1, -1),
        ]
        .map(|(x, y)| self + Self::new(x, y))
    }

    /// The walk to `other` across open floor.
    #[inline]
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The distance when a diagonal counts as one.
    #[inline]
    pub fn king_moves_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// Whether `other` lies in the disc of this radius, rounded so that it has no spikes.
    #[inline]
    pub fn is_within(self, radius: i32, other: Self) -> bool {
        let Self { x, y } = other - self;
        x * x + y * y <= radius * (radius + 1)
    }

    /// The main direction of `other`; east or west on an exact diagonal.
    pub fn facing(self, other: Self) -> Dir {
        let Self { x, y } = other - self;
        match (x.abs() >= y.abs(), x >= 0, y >= 0) {
            (true, true, _) => Dir::East,
            (true, false, _) => Dir::West,
            (false, _, true) => Dir::South,
            (false, _, false) => Dir::North,
        }
    }

    /// The direction of `other`, if it is elsewhere in the same row or column.
    pub fn in_line_with(self, other: Self) -> Option<Dir> {
        ((self.x == other.x) != (self.y == other.y)).then(|| self.facing(other))
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Dir {
    /// Clockwise from the north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline]
    pub const fn offset(self) -> Point {
        match self {
            Self::North => Point::new(0, -1),
            Self::East => Point::new(1, 0),
            Self::South => Point::new(0, 1),
            Self::West => Point::new(-1, 0),
        }
    }

    #[must_use]
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    #[must_use]
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        })
    }
}
