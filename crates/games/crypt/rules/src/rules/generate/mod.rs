//! Making a floor, in stages: rooms and links, roles, digging, stocking, and a proof.
//!
//! A floor depends on the ruleset, the seed and its [`Plan`] alone, never on how the run has gone.

mod dig;
mod draws;
mod layout;
mod proof;
mod roles;
mod stock;

use engine::Seed;

pub use self::draws::{roll_enemy, roll_weapons, theme_of};
pub use self::layout::{Layout, Plan, Room, Spawn};
use crate::content::Ruleset;

/// Even a floor with a vault is laid out about one time in four, so this many attempts never all fail.
const ATTEMPTS: u32 = 1000;

pub fn generate(ruleset: &Ruleset, seed: Seed, plan: Plan) -> Layout {
    let mut shape = seed.stream("layout", plan.number as u32);
    let mut loot = seed.stream("loot", plan.number as u32);
    // Drawn once, so that retries do not favour floors that are easier to lay out.
    let wanted = roles::Wanted::roll(ruleset, plan, &mut shape);
    for _ in 0..ATTEMPTS {
        let Some(cast) = roles::cast(ruleset, plan, &wanted, &mut shape) else {
            continue;
        };
        let mut layout = dig::dig(plan, &cast, &mut shape);
        let stocked = stock::stock(ruleset, plan, &cast, &mut layout, &mut loot);
        if stocked.is_some() && proof::is_finishable(&layout) {
            return layout;
        }
    }
    panic!("no attempt gave a floor that can be finished")
}
