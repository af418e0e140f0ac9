//! The finale's floor, and a board as it is dealt.

use grid::Point;
use serde::{Deserialize, Serialize, Serializer};

/// The floor's width and height.
pub const SIZE: i32 = 6;

/// Every tile, in reading order.
pub fn all_tiles() -> impl Iterator<Item = Point> {
    (0..SIZE * SIZE).map(|index| Point::new(index % SIZE, index / SIZE))
}

pub fn is_on_floor(tile: Point) -> bool {
    (0..SIZE).contains(&tile.x) && (0..SIZE).contains(&tile.y)
}

/// A tile's place in reading order, which is also its id as a target.
pub fn tile_id(tile: Point) -> u32 {
    (tile.y * SIZE + tile.x).cast_unsigned()
}

/// A set of the floor's tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tiles(u64);

impl Tiles {
    pub fn matching(test: impl Fn(Point) -> bool) -> Self {
        let tiles = all_tiles().filter(|tile| test(*tile));
        tiles.fold(Self::default(), Self::with)
    }

    pub fn contains(self, tile: Point) -> bool {
        is_on_floor(tile) && self.0 >> tile_id(tile) & 1 == 1
    }

    #[must_use]
    pub fn with(self, tile: Point) -> Self {
        Self(self.0 | 1 << tile_id(tile))
    }

    #[must_use]
    pub fn without(self, tile: Point) -> Self {
        Self(self.0 & !(1 << tile_id(tile)))
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        all_tiles().filter(move |tile| self.contains(*tile))
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}

engine::schema_as!(Tiles, Vec<Point>);

impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// Written as seven rows with spaces between: `WW` in the first, and then `o` for a stone and `@` for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Board {
    /// The western of the two columns over which the Warden stands.
    pub warden: i32,
    pub stones: Tiles,
    pub hero: Point,
}

impl TryFrom<String> for Board {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let rows: Vec<&str> = text.split(' ').collect();
        let size = SIZE as usize;
        if rows.len() != size + 1 || rows.iter().any(|row| row.len() != size) {
            return Err("a board is seven rows of six");
        }
        let showing = |sign: u8| {
            Tiles::matching(|tile| rows[tile.y as usize + 1].as_bytes()[tile.x as usize] == sign)
        };
        let warden = rows[0].find("WW").ok_or("the first row needs `WW`")?;
        Ok(Self {
            warden: warden as i32,
            stones: showing(b'o'),
            hero: showing(b'@').iter().next().ok_or("a board needs `@`")?,
        })
    }
}
