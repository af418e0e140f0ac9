//! What the generator is asked for, and what it gives.

use std::sync::Arc;

use engine::content::Handle;
use grid::{Grid, Point, Rect, distances};

use crate::content::{Breed, Card, Challenge};
use crate::rules::enemy::Enemy;
use crate::rules::tile::Tile;

/// What to generate.
#[derive(Clone, Debug)]
pub struct Plan {
    pub width: i32,
    pub height: i32,
    pub challenge: Challenge,
    /// The difficulty's place, from 0 for easy.
    pub tier: u8,
    pub has_boss: bool,
    /// A stage of a journey. It has no locks and no thieves.
    pub is_den: bool,
}

pub struct Layout {
    pub map: Grid<Tile>,
    pub rooms: Vec<Rect>,
    pub start: Point,
    pub enemies: Vec<Enemy>,
    /// What each chest holds, or takes its offer from.
    pub chests: Vec<(Point, Vec<Card>)>,
    pub arenas: Vec<Arena>,
}

/// A room whose doors are barred until its enemies are dead.
#[derive(Clone, Debug)]
pub struct Arena {
    pub bounds: Rect,
    pub is_lair: bool,
    /// Who waits in it, and where. That is no secret, so that a door is a choice.
    pub sleepers: Arc<[(Point, Handle<Breed>)]>,
    /// What an offer for clearing it is taken from.
    pub offer: Vec<Card>,
}

/// A map that has been dug, and nothing more.
pub(super) struct Warren {
    pub map: Grid<Tile>,
    /// The lair, if there is one, is the first.
    pub rooms: Vec<Rect>,
}

impl Warren {
    /// Gives the walk from there to the middle of a room.
    pub fn steps_from(&self, from: Point) -> impl Fn(&Rect) -> i32 + use<> {
        let map = &self.map;
        let steps = distances(map.width(), map.height(), [from], |at| map[at].is_open());
        move |room| i32::from(steps[room.centre()].unwrap_or(0))
    }
}

impl Layout {
    pub(super) fn bare(Warren { map, rooms }: Warren, start: Point) -> Self {
        Self {
            map,
            rooms,
            start,
            enemies: Vec::new(),
            chests: Vec::new(),
            arenas: Vec::new(),
        }
    }

    pub(super) fn doorways(&self, room: Rect) -> Vec<Point> {
        let walls = room.grown(1).points().filter(|at| !room.contains(*at));
        walls.filter(|at| self.map[*at] != Tile::Wall).collect()
    }

    /// Where something can stand in a room and still be walked round.
    pub(super) fn clear_spots(&self, room: Rect) -> Vec<Point> {
        let is_clear = |at: Point| self.map[at] == Tile::Floor;
        let inner = room.grown(-1).points();
        let spots = inner.filter(|at| is_clear(*at) && at.ring().into_iter().all(is_clear));
        spots.collect()
    }
}

pub fn between((near, far): (i32, i32), percent: i32) -> i32 {
    near + (far - near) * percent / 100
}
