//! The geometry of a board: its zones, and which tiles are within reach of which.

use std::sync::OnceLock;

use super::reach::{Bearing, Reach, Zone};
use super::tile::{Tile, TileMap, TileSet};

#[derive(Debug)]
pub struct Shape {
    pub width: u8,
    pub height: u8,
    pub tiles: TileSet,
    /// The whole rectangle. What is in it and not in `tiles` is rock.
    pub frame: TileSet,
    /// The four parts that the centre's row and column leave.
    pub quarters: [TileSet; 4],
    centre: Tile,
    corners: TileSet,
    edges: TileSet,
    inner: TileSet,
    rim: TileSet,
    /// Each is worked out when it is first asked for, as a hall uses few of them.
    reaches: [OnceLock<TileMap<TileSet>>; Reach::COUNT],
}

impl Shape {
    /// `None` if the board is empty or larger than a [`TileSet`].
    pub fn new(width: u8, height: u8) -> Option<Self> {
        Self::carved(width, height, TileSet::EMPTY)
    }

    /// A rectangle without the tiles of `rock`.
    pub fn carved(width: u8, height: u8, rock: TileSet) -> Option<Self> {
        let last = Tile::at(width.checked_sub(1)?, height.checked_sub(1)?)?;
        let centre = Tile::at(last.x() / 2, last.y() / 2)?;
        let rows = (0..height).flat_map(|y| (0..width).filter_map(move |x| Tile::at(x, y)));
        let frame: TileSet = rows.collect();
        let tiles = frame - rock;
        let quarters = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
            .map(|(x, y)| tiles.filter(|tile| Bearing::between(centre, tile) == Bearing { x, y }));
        let with_margins = |test: fn(u8, u8) -> bool| {
            tiles.filter(|tile| {
                let (across, down) = margins(width, height, tile);
                test(across, down)
            })
        };
        let corners = with_margins(|across, down| across == 0 && down == 0);
        let edges = with_margins(|across, down| (across == 0) != (down == 0));
        let by_rock = |tile: Tile| rock.iter().any(|rock| rock.distance_squared(tile) == 1);
        Some(Self {
            width,
            height,
            tiles,
            frame,
            quarters,
            centre,
            corners,
            edges,
            inner: with_margins(|across, down| across >= 2 && down >= 2),
            rim: corners | edges | tiles.filter(by_rock),
            reaches: Default::default(),
        })
    }

    pub fn centre(&self) -> Tile {
        self.centre
    }

    pub fn reach(&self, reach: Reach, from: Tile) -> TileSet {
        self.reaches(reach)[from]
    }

    pub fn beside(&self, tile: Tile) -> TileSet {
        self.reach(Reach::Beside, tile)
    }

    /// Every tile within reach of any of `from`.
    pub fn spread(&self, reach: Reach, from: TileSet) -> TileSet {
        let reaches = self.reaches(reach);
        from.iter()
            .fold(TileSet::EMPTY, |all, tile| all | reaches[tile])
    }

    pub fn zone(&self, zone: Zone) -> TileSet {
        match zone {
            Zone::Centre => TileSet::of(self.centre) & self.tiles,
            Zone::Corner => self.corners,
            Zone::Edge => self.edges,
            Zone::Inner => self.inner,
            Zone::Rim => self.rim,
            Zone::Inland => self.tiles - self.rim,
            Zone::FromCentre(reach) => self.reach(reach, self.centre),
        }
    }

    fn reaches(&self, reach: Reach) -> &TileMap<TileSet> {
        self.reaches[reach as usize].get_or_init(|| {
            let mut reaches = TileMap::filled(TileSet::EMPTY);
            for from in self.tiles.iter() {
                let is_reached = |to| from != to && self.relates(reach, from, to);
                reaches[from] = self.tiles.filter(is_reached);
            }
            reaches
        })
    }

    fn relates(&self, reach: Reach, from: Tile, to: Tile) -> bool {
        let (across, down) = from.gap(to);
        let beside = across <= 1 && down <= 1;
        let in_line = across == 0 || down == 0;
        let outermost = self.corners | self.edges;
        let rows_mirror = from.y() + to.y() == self.height - 1;
        match reach {
            Reach::Side => across + down == 1,
            Reach::Corner => across == 1 && down == 1,
            Reach::Beside => beside,
            Reach::Flank => beside && across == 1,
            Reach::AlongEdge => beside && outermost.contains(from) && outermost.contains(to),
            Reach::View => across + down <= 2,
            Reach::Near => from.distance_squared(to) < 9,
            Reach::Far => from.distance_squared(to) <= 12,
            Reach::Mirror => across == 0 && rows_mirror,
            Reach::Opposite => rows_mirror && from.x() + to.x() == self.width - 1,
            Reach::Knight => across * down == 2,
            Reach::Line => in_line,
            Reach::Diagonal => across == down,
            Reach::Skip => in_line && across + down == 2,
            Reach::Cross => in_line && across + down <= 2,
        }
    }
}

/// How many tiles lie between this one and the nearer side, and the nearer end.
fn margins(width: u8, height: u8, tile: Tile) -> (u8, u8) {
    (
        tile.x().min(width - 1 - tile.x()),
        tile.y().min(height - 1 - tile.y()),
    )
}
