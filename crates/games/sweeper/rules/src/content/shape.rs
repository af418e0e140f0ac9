//! The geometry of a board: its zones, and which tiles are within reach of which.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::tile::{Tile, TileMap, TileSet};

/// A symmetric relation between two different tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Reach {
    /// They share a side.
    Side,
    /// They share a side or a corner.
    Beside,
    /// Beside, and in different columns.
    Flank,
    /// Beside, and both on the board's edge.
    AlongEdge,
    /// Two orthogonal steps at most.
    View,
    /// Under three tiles apart.
    Near,
    /// Under three and a half tiles apart.
    Far,
    /// Reflections of each other in the middle row.
    Mirror,
}

impl Reach {
    const ALL: [Self; 8] = [
        Self::Side,
        Self::Beside,
        Self::Flank,
        Self::AlongEdge,
        Self::View,
        Self::Near,
        Self::Far,
        Self::Mirror,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Zone {
    Centre,
    Corner,
    /// The rim without its corners.
    Edge,
    /// Two tiles or more from the rim.
    Inner,
}

impl Zone {
    const ALL: [Self; 4] = [Self::Centre, Self::Corner, Self::Edge, Self::Inner];
}

/// Which way a tell points on the upright board. Each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Bearing {
    pub x: i8,
    pub y: i8,
}

impl Bearing {
    pub fn between(from: Tile, to: Tile) -> Self {
        let sign = |order: Ordering| order as i8;
        Self {
            x: sign(to.x().cmp(&from.x())),
            y: sign(to.y().cmp(&from.y())),
        }
    }

    /// Only the part that runs along the rows.
    #[must_use]
    pub fn across(self) -> Self {
        Self { y: 0, ..self }
    }
}

#[derive(Debug)]
pub struct Shape {
    pub width: u8,
    pub height: u8,
    pub tiles: TileSet,
    /// The four parts that the centre's row and column leave.
    pub quarters: [TileSet; 4],
    centre: Tile,
    zones: [TileSet; Zone::ALL.len()],
    reaches: [TileMap<TileSet>; Reach::ALL.len()],
}

impl Shape {
    /// `None` if the board is empty or larger than a [`TileSet`].
    pub fn new(width: u8, height: u8) -> Option<Self> {
        let last = Tile::at(width.checked_sub(1)?, height.checked_sub(1)?)?;
        let centre = Tile::at(last.x() / 2, last.y() / 2)?;
        let rows = (0..height).flat_map(|y| (0..width).filter_map(move |x| Tile::at(x, y)));
        let tiles: TileSet = rows.collect();
        let quarters = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
            .map(|(x, y)| tiles.filter(|tile| Bearing::between(centre, tile) == Bearing { x, y }));
        let mut shape = Self {
            width,
            height,
            tiles,
            quarters,
            centre,
            zones: Default::default(),
            reaches: Reach::ALL.map(|_| TileMap::filled(TileSet::EMPTY)),
        };
        shape.zones = Zone::ALL.map(|zone| shape.find_zone(zone));
        for reach in Reach::ALL {
            for from in tiles.iter() {
                shape.reaches[reach as usize][from] =
                    tiles.filter(|to| from != to && shape.relates(reach, from, to));
            }
        }
        Some(shape)
    }

    pub fn centre(&self) -> Tile {
        self.centre
    }

    pub fn reach(&self, reach: Reach, from: Tile) -> TileSet {
        self.reaches[reach as usize][from]
    }

    pub fn beside(&self, tile: Tile) -> TileSet {
        self.reach(Reach::Beside, tile)
    }

    /// Every tile within reach of any of `from`.
    pub fn spread(&self, reach: Reach, from: TileSet) -> TileSet {
        from.iter()
            .fold(TileSet::EMPTY, |all, tile| all | self.reach(reach, tile))
    }

    pub fn zone(&self, zone: Zone) -> TileSet {
        self.zones[zone as usize]
    }

    fn find_zone(&self, zone: Zone) -> TileSet {
        self.tiles.filter(|tile| {
            let (across, down) = self.margins(tile);
            match zone {
                Zone::Centre => tile == self.centre,
                Zone::Corner => across == 0 && down == 0,
                Zone::Edge => (across == 0) != (down == 0),
                Zone::Inner => across >= 2 && down >= 2,
            }
        })
    }

    /// How many tiles lie between this one and the nearer side, and the nearer end.
    fn margins(&self, tile: Tile) -> (u8, u8) {
        (
            tile.x().min(self.width - 1 - tile.x()),
            tile.y().min(self.height - 1 - tile.y()),
        )
    }

    fn relates(&self, reach: Reach, from: Tile, to: Tile) -> bool {
        let (across, down) = from.gap(to);
        let beside = across <= 1 && down <= 1;
        let on_rim = |tile| matches!(self.margins(tile), (0, _) | (_, 0));
        match reach {
            Reach::Side => across + down == 1,
            Reach::Beside => beside,
            Reach::Flank => beside && across == 1,
            Reach::AlongEdge => beside && on_rim(from) && on_rim(to),
            Reach::View => across + down <= 2,
            Reach::Near => from.distance_squared(to) < 9,
            Reach::Far => from.distance_squared(to) <= 12,
            Reach::Mirror => across == 0 && from.y() + to.y() == self.height - 1,
        }
    }
}
