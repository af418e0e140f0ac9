//! Dungeons: a warren of rooms and mazes, and what is put in it.

mod arenas;
mod lone_room;
mod maze;
mod plan;
mod rooms;
mod stock;

use engine::Seed;

pub use self::lone_room::{catch_up_offer, lone_room};
pub use self::plan::{Arena, Layout, Plan, between};
use crate::content::Ruleset;

pub fn floor_count(ruleset: &Ruleset, plan: &Plan) -> u8 {
    if plan.is_den {
        1
    } else {
        ruleset.floors.len().clamp(1, u8::MAX.into()) as u8
    }
}

/// `floor` counts from 0.
pub fn generate(ruleset: &Ruleset, seed: Seed, plan: &Plan, floor: u8) -> Layout {
    let stream = &mut seed.stream("layout", floor.into());
    let stock_stream = seed.stream("stock", floor.into());
    match ruleset.floors.as_slice().get(usize::from(floor)) {
        Some(floor) if !plan.is_den => {
            let rooms = rooms::crowded(plan, stream);
            let warren = maze::dig(plan, rooms, arenas::LOOPS, stream);
            arenas::stock(ruleset, warren, plan, floor.get(), stock_stream)
        }
        _ => {
            let rooms = rooms::scattered(plan, stream);
            let warren = maze::dig(plan, rooms, stock::LOOPS, stream);
            stock::stock(ruleset, warren, plan, stock_stream)
        }
    }
}
