//! Walls and floors: which sprite each tile gets, from its neighbours and a hash of its position.

use grid::{Dir, Point};

use super::atlas::Atlas;
use super::geometry::{TILE, corner_of, scramble};
use super::surface::Surface;
use super::{Ground, Scene, Stamp};

/// How dark each row or column of a wall's shadow is, from the wall outwards.
const SHADOW: [f32; 4] = [0.55, 0.4, 0.25, 0.1];

/// The sprites that a map is built from. In each list the first is plain, and the others are rarer.
#[derive(Clone, Debug)]
pub struct Masonry {
    /// The side of a wall that has floor to its south.
    pub faces: Vec<Stamp>,
    /// Any other wall, seen from above.
    pub tops: Vec<Stamp>,
    /// Laid on a wall where there is floor to the north, east or west.
    pub rims: [(Dir, Stamp); 3],
    /// Laid on some floors.
    pub wear: Vec<Stamp>,
}

impl Masonry {
    pub(super) fn lay(&self, surface: &mut Surface, atlas: &Atlas, scene: &Scene, at: Point) {
        let corner = corner_of(at);
        let mut copy = |stamp: Stamp| surface.copy(atlas.image(stamp), 0, corner);
        let is_open = |dir| scene.is_open(at.step(dir));
        let Ground::Floor(floor) = scene.tiles[at].ground else {
            let shows_face = is_open(Dir::South);
            copy(variant(if shows_face { &self.faces } else { &self.tops }, at));
            for (_, rim) in self.rims.iter().filter(|(dir, _)| !shows_face && is_open(*dir)) {
                copy(*rim);
            }
            return;
        };
        copy(floor);
        if let Some(wear) = self.wear.get(scramble(at) % (self.wear.len() * 2 + 1)) {
            copy(*wear);
        }

        // The light comes from the top left.
        let ink = atlas.colour("ink");
        for (darkness, depth) in SHADOW.into_iter().zip(0..) {
            if !is_open(Dir::North) {
                surface.fill(corner + Point::new(0, depth), (TILE, 1), ink, darkness);
            }
            if !is_open(Dir::West) {
                surface.fill(corner + Point::new(depth, 0), (1, TILE), ink, darkness * 0.7);
            }
        }
    }
}

fn variant(stamps: &[Stamp], at: Point) -> Stamp {
    *stamps.get(scramble(at) % (stamps.len() * 2)).unwrap_or(&stamps[0])
}
