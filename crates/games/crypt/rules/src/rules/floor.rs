//! The floor in play, and what the hero knows of it.

use engine::content::Handle;
use grid::{BitGrid, Dir, Grid, Point, Rect, Search, cast_sight};

use super::enemy::Enemy;
use super::generate::{Layout, Room};
use super::map::{Cell, Pickup};
use super::wares::Ware;
use crate::content::{EnemyKind, Terrain, Theme, Tile};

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
    /// The room whose band is awake.
    pub arena: Option<Rect>,
    /// Those of that band who have died, and could be raised.
    pub fallen: Vec<Handle<EnemyKind>>,
    /// Ground that passes, with the turns that it has left.
    pub fading: Vec<(Point, i32)>,
    /// The room that `visible` holds, when rooms are lit whole and the hero is in one.
    lit: Option<Rect>,
}

/// A room, and what has happened in it.
#[derive(Clone, Debug)]
pub struct Site {
    pub room: Room,
    pub entered: bool,
    /// What its station still offers. Drawn on the first visit.
    pub wares: Vec<Ware>,
    /// Its band has woken, and has been beaten, at least once.
    pub fought: bool,
    pub cleared: bool,
}

impl Floor {
    /// Without its enemies, whose numbers depend on the run.
    pub fn new(number: i32, theme: Handle<Theme>, layout: Layout) -> Self {
        let (width, height) = (layout.cells.width(), layout.cells.height());
        let site = |room| Site {
            room,
            entered: false,
            wares: Vec::new(),
            fought: false,
            cleared: false,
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
            arena: None,
            fallen: Vec::new(),
            fading: Vec::new(),
            lit: None,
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

    /// `None` leaves bare floor. The chart follows.
    pub fn set_terrain(&mut self, at: Point, terrain: Option<Handle<Terrain>>) {
        self.cells[at].set_terrain(terrain);
        self.fading.retain(|(other, _)| *other != at);
        if let Some(terrain) = terrain.filter(|terrain| terrain.lasts > 0) {
            self.fading.push((at, terrain.lasts));
        }
        if self.seen.contains(at) {
            self.chart[at] = self.cells[at];
        }
    }

    #[inline]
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
        let cells = &self.cells;
        let opaque = |at| cells.get(at).is_none_or(|cell| cell.tile.is_opaque());
        cast_sight(from, radius, opaque, &mut self.visible);
        self.chart_what_is_visible();
    }

    /// Shows the whole of the room that `from` is in, or of those that its passage opens on.
    pub fn light_rooms(&mut self, from: Point) {
        /// The length of a passage between two rooms.
        const PASSAGE: i32 = 2;
        self.sight_is_stale = false;
        if self.lit.is_some_and(|room| room.contains(from)) {
            return;
        }
        self.visible.clear();
        self.lit = self.room_at(from);
        if let Some(room) = self.lit {
            self.light(room);
        } else {
            for at in Rect::around(from, 1).points() {
                self.visible.insert(at);
            }
            for dir in Dir::ALL {
                let line = (1..=PASSAGE).map(|steps| from.stride(dir, steps));
                let mut clear = line.take_while(|at| !self.tile(*at).is_opaque());
                if let Some(room) = clear.find_map(|at| self.room_at(at)) {
                    self.light(room);
                }
            }
        }
        self.chart_what_is_visible();
    }

    /// A room, its walls, and the passage behind each open doorway.
    fn light(&mut self, room: Rect) {
        for at in room.grown(1).points() {
            self.visible.insert(at);
            if !room.contains(at) && !self.tile(at).is_opaque() {
                for near in at.ring() {
                    self.visible.insert(near);
                }
            }
        }
    }

    pub fn room_at(&self, at: Point) -> Option<Rect> {
        Some(self.sites[self.site_at(at)?].room.area)
    }

    /// Whether a doorway opens on this tile of a room. A secret one does not count.
    pub fn is_threshold(&self, at: Point) -> bool {
        at.neighbours().into_iter().any(|near| {
            let cell = self.cells[near];
            !cell.is_in_room() && !matches!(cell.tile, Tile::Wall | Tile::Secret)
        })
    }

    fn chart_what_is_visible(&mut self) {
        let Self {
            cells,
            chart,
            visible,
            seen,
            secrets,
            ..
        } = self;
        seen.absorb(visible, |at| {
            chart[at] = if secrets.contains(&at) {
                Cell::bare(Tile::Wall)
            } else {
                cells[at]
            };
        });
        self.sight_is_stale = false;
    }

    /// The floor as the hero knows it: the chart for its cells, and only the enemies that are in sight.
    pub fn redacted(&self) -> Self {
        let (width, height) = (self.cells.width(), self.cells.height());
        let is_in_sight = |enemy: &&Enemy| enemy.is_present() && self.visible.contains(enemy.at);
        let enemies: Vec<Enemy> = self.enemies.iter().filter(is_in_sight).cloned().collect();
        let mut occupied = BitGrid::new(width, height);
        for enemy in &enemies {
            occupied.insert(enemy.at);
        }
        let is_known = |site: &&Site| site.entered || self.seen.contains(site.room.area.centre());
        let was_seen = |pickup: &&Pickup| self.seen.contains(pickup.at);
        Self {
            cells: self.chart.clone(),
            sites: self.sites.iter().filter(is_known).cloned().collect(),
            enemies,
            pickups: self.pickups.iter().filter(was_seen).copied().collect(),
            secrets: Vec::new(),
            chart: self.chart.clone(),
            visible: self.visible.clone(),
            seen: self.seen.clone(),
            occupied,
            search: Search::new(width, height),
            fallen: self.fallen.clone(),
            fading: self.fading.clone(),
            ..*self
        }
    }

    /// Charts everything but solid rock.
    pub fn reveal(&mut self) {
        self.secrets.clear();
        for (at, _) in self
            .cells
            .iter()
            .filter(|(_, cell)| !matches!(cell.tile, Tile::Wall | Tile::Unknown))
        {
            for near in at.ring().into_iter().chain([at]) {
                self.chart[near] = self.cells[near];
            }
        }
    }
}
