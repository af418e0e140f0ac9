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
    /// A small block that joins two rims where floor touches a wall only at a corner.
    pub rim_corner: Stamp,
    /// What lies wherever nothing has been seen.
    pub bedrock: Vec<Stamp>,
    /// Laid on some floors.
    pub wear: Vec<Stamp>,
}

impl Masonry {
    pub(super) fn lay(&self, surface: &mut Surface, atlas: &Atlas, scene: &Scene, at: Point) {
        let corner = corner_of(at);

        let is_open = |dir| scene.is_open(at.step(dir));
        let Ground::Floor(floor) = scene.tiles[at].ground else {
            return self.lay_wall(surface, atlas, scene, at);
        };
        let mut copy = |stamp: Stamp| surface.copy(atlas.image(stamp), 0, corner);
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
                surface.fill(
                    corner + Point::new(depth, 0),
                    (1, TILE),
                    ink,
                    darkness * 0.7,
                );
            }
        }
    }

    pub(super) fn lay_bedrock(&self, surface: &mut Surface, atlas: &Atlas, at: Point) {
        surface.copy(atlas.image(variant(&self.bedrock, at)), 0, corner_of(at));
    }

    fn lay_wall(&self, surface: &mut Surface, atlas: &Atlas, scene: &Scene, at: Point) {
        let corner = corner_of(at);
        if scene.is_open(at.step(Dir::South)) {
            return surface.copy(atlas.image(variant(&self.faces, at)), 0, corner);
        }
        surface.copy(atlas.image(variant(&self.tops, at)), 0, corner);
        let block = atlas.image(self.rim_corner);
        for (side, x) in [(Dir::West, 0), (Dir::East, TILE - block.width)] {
            if scene.is_open(at.step(side).step(Dir::North)) {
                surface.copy(block, 0, corner + Point::new(x, 0));
            }
        }
        for &(dir, rim) in &self.rims {
            // A rim runs on beside a face, to meet the coping along its top.
            let beside = at.step(dir);
            if scene.is_open(beside) || scene.is_open(beside.step(Dir::South)) {
                surface.copy(atlas.image(rim), 0, corner);
            }
        }
    }
}

fn variant(stamps: &[Stamp], at: Point) -> Stamp {
    *stamps
        .get(scramble(at) % (stamps.len() * 2))
        .unwrap_or(&stamps[0])
}
