//! Places between tiles, in a sprite's pixels.

use std::ops::{Add, Mul, Sub};

use grid::Point;

/// The side of a tile.
pub const TILE: i32 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WorldPoint {
    pub x: f32,
    pub y: f32,
}

impl WorldPoint {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn centre_of(tile: Point) -> Self {
        Self::new(tile.x as f32 + 0.5, tile.y as f32 + 0.5) * TILE as f32
    }

    /// One pixel in the direction of `to`.
    pub fn heading(from: Point, to: Point) -> Self {
        let way = Self::centre_of(to) - Self::centre_of(from);
        way * (1.0 / way.length().max(1.0))
    }

    pub fn tile(self) -> Point {
        let whole = |pixels: f32| (pixels / TILE as f32).floor() as i32;
        Point::new(whole(self.x), whole(self.y))
    }

    pub fn pixel(self) -> Point {
        Point::new(self.x.round() as i32, self.y.round() as i32)
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

/// The top left pixel of a tile.
pub fn corner_of(tile: Point) -> Point {
    Point::new(tile.x * TILE, tile.y * TILE)
}

/// A number that looks random, and is always the same for the same tile.
pub fn scramble(Point { x, y }: Point) -> usize {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16) as usize
}

impl Add for WorldPoint {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for WorldPoint {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for WorldPoint {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
