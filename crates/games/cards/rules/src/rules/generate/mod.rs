//! Dungeons: a warren of rooms and mazes, and what is put in it.

mod maze;
mod plan;
mod stock;

use engine::Seed;

pub use self::plan::{Layout, Plan};
use crate::content::Ruleset;

pub fn generate(ruleset: &Ruleset, seed: Seed, plan: &Plan) -> Layout {
    let stream = &mut seed.stream("layout", 0);
    let warren = maze::dig(plan.width, plan.height, plan.has_boss, stream);
    stock::stock(ruleset, warren, plan, seed.stream("stock", 0))
}
