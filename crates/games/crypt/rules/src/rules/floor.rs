//! The floor in play, and what the hero knows of it.

use engine::content::Handle;
use grid::{BitGrid, Grid, Point, Search, cast_sight};

use super::enemy::Enemy;
use super::generate::{Layout, Room};
use super::map::{Cell, Pickup};
use super::wares::Ware;
use crate::content::{Theme, Tile};

#[derive(Clone, Debug)]
pub struct Floor {
    pub number: i32,
    pub theme: Handle<Theme>,
    pub cells: Grid<Cell>,
    pub sites: Vec<Site>,
    pub enemies: Vec<Enemy>,
    pub pickups: Vec<Pickup>,
    /// Secret walls that have not been noticed. The chart shows them as plain walls.
    pub secrets: Vec<Point>,
    /// The floor as the hero knows it.
    pub chart: Grid<Cell>,
    pub visible: BitGrid,
    /// Ever visible. A map charts tiles without adding to this.
    pub seen: BitGrid,
    /// The hero has moved or a door has opened since sight was cast.
    pub sight_is_stale: bool,
    /// Where enemies stand.
    pub occupied: BitGrid,
    pub search: Search,
    pub turns: i32,
}

/// A room, and what has happened in it.
#[derive(Clone, Debug)]
pub struct Site {
    pub room: Room,
    pub entered: bool,
    /// What its station still offers. Drawn on the first visit.
    pub wares: Vec<Ware>,
}

impl Floor {
    /// Without its enemies, whose numbers depend on the run.
    pub fn new(number: i32, theme: Handle<Theme>, layout: Layout) -> Self {
        let (width, height) = (layout.cells.width(), layout.cells.height());
        let site = |room| Site {
            room,
            entered: false,
            wares: Vec::new(),
        };
        Self {
            number,
            theme,
            sites: layout.rooms.into_iter().map(site).collect(),
            enemies: Vec::with_capacity(layout.spawns.len()),
            pickups: layout.pickups,
            secrets: layout
                .cells
                .find(|cell| cell.tile == Tile::Secret)
                .into_iter()
                .collect(),
            chart: Grid::new(width, height, Cell::bare(Tile::Unknown)),
            cells: layout.cells,
            visible: BitGrid::new(width, height),
            seen: BitGrid::new(width, height),
            sight_is_stale: true,
            occupied: BitGrid::new(width, height),
            search: Search::new(width, height),
            turns: 0,
        }
    }

    #[inline]
    pub fn tile(&self, at: Point) -> Tile {
        self.cells.get(at).map_or(Tile::Wall, |cell| cell.tile)
    }

    /// The chart follows, if the tile has been seen.
    pub fn set_tile(&mut self, at: Point, tile: Tile) {
        let cell = &mut self.cells[at];
        self.sight_is_stale |= cell.tile.is_opaque() != tile.is_opaque();
        cell.tile = tile;
        if tile.is_walkable() {
            cell.remove_prop();
        }
        if self.seen.contains(at) {
            self.chart[at] = *cell;
        }
    }

    pub fn enemy_at(&self, at: Point) -> Option<usize> {
        if !self.occupied.contains(at) {
            return None;
        }
        self.enemies
            .iter()
            .position(|enemy| enemy.at == at && enemy.is_present())
    }

    pub fn site_at(&self, at: Point) -> Option<usize> {
        self.sites
            .iter()
            .position(|site| site.room.area.contains(at))
    }

    pub fn cast_sight(&mut self, from: Point, radius: i32) {
        let Self {
            cells,
            chart,
            visible,
            seen,
            secrets,
            ..
        } = self;
        let opaque = |at| cells.get(at).is_none_or(|cell| cell.tile.is_opaque());
        cast_sight(from, radius, opaque, visible);
        seen.absorb(visible, |at| {
            chart[at] = if secrets.contains(&at) {
                Cell::bare(Tile::Wall)
            } else {
                cells[at]
            };
        });
        self.sight_is_stale = false;
    }

    /// Charts everything but solid rock.
    pub fn reveal(&mut self) {
        self.secrets.clear();
        for (at, _) in self
            .cells
            .iter()
            .filter(|(_, cell)| cell.tile != Tile::Wall)
        {
            for near in at.ring().into_iter().chain([at]) {
                self.chart[near] = self.cells[near];
            }
        }
    }
}
