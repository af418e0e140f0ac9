//! Dungeons: a warren of rooms and mazes, and what is put in it.

mod maze;
mod stock;

use engine::Seed;
use grid::{Grid, Point, Rect};

use crate::content::Challenge;
use crate::{Card, Enemy, Tile};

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

pub fn generate(seed: Seed, plan: &Plan) -> Layout {
    let stream = &mut seed.stream("layout", 0);
    let warren = maze::dig(plan.width, plan.height, plan.has_boss, stream);
    stock::stock(warren, plan, seed.stream("stock", 0))
}
