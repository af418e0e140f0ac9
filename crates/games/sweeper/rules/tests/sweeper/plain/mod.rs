//! Plain checks of the delve's halls and of puzzles. They share nothing with the placer or the deducer: not
//! the tables of laws, nor the geometry.

pub mod halls;
pub mod laws;
pub mod worlds;

use sweeper::{Hall, Tile};

pub type Point = (i32, i32);

const ROCK: &str = "rock";

/// The id of what was dealt on each tile, row by row.
#[derive(Clone)]
pub struct Board {
    width: i32,
    height: i32,
    cells: Vec<&'static str>,
}

impl Board {
    pub fn of(hall: &Hall) -> Self {
        let shape = hall.sight().shape();
        let cell = |tile| match shape.tiles.contains(tile) {
            true => hall.layout()[tile].get().id.as_str(),
            false => ROCK,
        };
        Self {
            width: shape.width.into(),
            height: shape.height.into(),
            cells: shape.frame.iter().map(cell).collect(),
        }
    }

    /// Beyond the board there is rock.
    pub fn at(&self, (x, y): Point) -> &'static str {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        match is_inside {
            true => self.cells[(y * self.width + x) as usize],
            false => ROCK,
        }
    }

    pub fn put(&mut self, (x, y): Point, id: &'static str) {
        self.cells[(y * self.width + x) as usize] = id;
    }

    pub fn all(&self, id: &str) -> Vec<Point> {
        let points = (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)));
        points.filter(|point| self.at(*point) == id).collect()
    }

    /// How many of the four sides of a point hold this.
    pub fn on_sides(&self, (x, y): Point, id: &str) -> usize {
        let sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        sides.iter().filter(|side| self.at(**side) == id).count()
    }
}

pub fn point(tile: Tile) -> Point {
    (tile.x().into(), tile.y().into())
}

pub fn gap(one: Point, other: Point) -> Point {
    ((one.0 - other.0).abs(), (one.1 - other.1).abs())
}
