//! What the generator is asked for, and what it gives.

use grid::{Grid, Point, Rect};

use crate::content::{Card, Challenge};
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
    /// What each chest holds.
    pub chests: Vec<(Point, Vec<Card>)>,
}
