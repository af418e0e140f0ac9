//! Tiles, sets of tiles, and a value for each tile.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_WIDTH: u8 = 12;
pub const MAX_HEIGHT: u8 = 16;
const CAPACITY: usize = MAX_WIDTH as usize * MAX_HEIGHT as usize;
const WORDS: usize = CAPACITY / 64;

/// A place on the upright board. Tiles are ordered row by row.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(into = "Point", try_from = "Point")]
pub struct Tile(u8);

#[derive(Serialize, Deserialize, JsonSchema)]
struct Point {
    x: u8,
    y: u8,
}

impl Tile {
    /// `None` beyond the largest board.
    pub fn at(x: u8, y: u8) -> Option<Self> {
        (x < MAX_WIDTH && y < MAX_HEIGHT).then(|| Self(y * MAX_WIDTH + x))
    }

    /// The tile that is written so, such as `e7`.
    pub fn named(name: &str) -> Option<Self> {
        let column = name.bytes().next()?.checked_sub(b'a')?;
        let row: u8 = name.get(1..)?.parse().ok()?;
        Self::at(column, row.checked_sub(1)?)
    }

    /// The number by which a journey's relics know it.
    pub fn id(self) -> u32 {
        self.0.into()
    }

    pub fn with_id(id: u32) -> Option<Self> {
        let index = u8::try_from(id).ok()?;
        Self::at(index % MAX_WIDTH, index / MAX_WIDTH)
    }

    pub fn x(self) -> u8 {
        self.0 % MAX_WIDTH
    }

    pub fn y(self) -> u8 {
        self.0 / MAX_WIDTH
    }

    /// How many columns and rows lie between two tiles.
    pub fn gap(self, other: Self) -> (u8, u8) {
        (self.x().abs_diff(other.x()), self.y().abs_diff(other.y()))
    }

    pub fn distance_squared(self, other: Self) -> u32 {
        let (across, down) = self.gap(other);
        u32::from(across).pow(2) + u32::from(down).pow(2)
    }
}

impl From<Tile> for Point {
    fn from(tile: Tile) -> Self {
        let (x, y) = (tile.x(), tile.y());
        Self { x, y }
    }
}

impl TryFrom<Point> for Tile {
    type Error = &'static str;

    fn try_from(point: Point) -> Result<Self, Self::Error> {
        Self::at(point.x, point.y).ok_or("no board has such a tile")
    }
}

/// Column letter and row number, such as `e7`.
impl fmt::Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.x()), self.y() + 1)
    }
}

/// A bit set. It iterates row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileSet([u64; WORDS]);

impl TileSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn of(tile: Tile) -> Self {
        let mut set = Self::EMPTY;
        set.insert(tile);
        set
    }

    pub fn contains(self, tile: Tile) -> bool {
        self.0[usize::from(tile.0 / 64)] >> (tile.0 % 64) & 1 == 1
    }

    pub fn insert(&mut self, tile: Tile) {
        self.0[usize::from(tile.0 / 64)] |= 1 << (tile.0 % 64);
    }

    pub fn remove(&mut self, tile: Tile) {
        self.0[usize::from(tile.0 / 64)] &= !(1 << (tile.0 % 64));
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn first(self) -> Option<Tile> {
        let word = self.0.iter().position(|word| *word != 0)?;
        Some(Tile(word as u8 * 64 + self.0[word].trailing_zeros() as u8))
    }

    /// The tile that has `skipped` others before it.
    pub fn nth(self, mut skipped: u32) -> Option<Tile> {
        for (base, mut word) in [0, 64, 128].into_iter().zip(self.0) {
            if skipped < word.count_ones() {
                for _ in 0..skipped {
                    word &= word - 1;
                }
                return Some(Tile(base + word.trailing_zeros() as u8));
            }
            skipped -= word.count_ones();
        }
        None
    }

    /// Removes and returns the first tile.
    pub fn pop(&mut self) -> Option<Tile> {
        let tile = self.first()?;
        self.remove(tile);
        Some(tile)
    }

    pub fn iter(self) -> impl Iterator<Item = Tile> {
        // The words shift down as they run out, so that all three stay in registers.
        let ([mut word, mut second, mut third], mut base) = (self.0, 0);
        std::iter::from_fn(move || {
            while word == 0 {
                if second | third == 0 {
                    return None;
                }
                (word, second, third, base) = (second, third, 0, base + 64);
            }
            let tile = Tile(base + word.trailing_zeros() as u8);
            word &= word - 1;
            Some(tile)
        })
    }

    #[must_use]
    pub fn filter(self, keep: impl Fn(Tile) -> bool) -> Self {
        self.iter().filter(|tile| keep(*tile)).collect()
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| words(self.0[at], other.0[at])))
    }
}

impl BitAnd for TileSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |left, right| left & right)
    }
}

impl BitOr for TileSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |left, right| left | right)
    }
}

impl BitOrAssign for TileSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for TileSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |left, right| left & !right)
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut set = Self::EMPTY;
        for tile in tiles {
            set.insert(tile);
        }
        set
    }
}

engine::schema_as!(TileSet, Vec<Tile>);

impl Serialize for TileSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// A value for every tile of the largest board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileMap<T>(Box<[T; CAPACITY]>);

impl<T: Copy> TileMap<T> {
    pub fn filled(value: T) -> Self {
        Self(Box::new([value; CAPACITY]))
    }
}

impl<T> Index<Tile> for TileMap<T> {
    type Output = T;

    fn index(&self, tile: Tile) -> &T {
        &self.0[usize::from(tile.0)]
    }
}

impl<T> IndexMut<Tile> for TileMap<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        &mut self.0[usize::from(tile.0)]
    }
}
