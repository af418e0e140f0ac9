//! Making a floor, in stages: rooms and links, roles, digging, stocking, and a proof. With room fights, the
//! stages are an itinerary, plots for its templates, furnishing, and the same proof.
//!
//! A floor depends on the ruleset, the seed and its [`Plan`] alone, never on how the run has gone.

mod dig;
mod draws;
mod furnish;
mod itinerary;
mod layout;
mod plots;
mod proof;
mod roles;
mod stage;
mod stock;
mod stocker;

use engine::{Seed, Stream};

pub use self::draws::{roll_band, roll_enemy, roll_weapons, theme_of, themes_of};
pub use self::layout::{Layout, Plan, Room, Spawn};
pub use self::stage::Garrison;
use crate::content::Ruleset;

/// Even a floor with a vault is laid out about one time in four, so this many attempts never all fail.
const ATTEMPTS: u32 = 1000;

pub fn generate(ruleset: &Ruleset, seed: Seed, plan: Plan) -> Layout {
    let mut shape = seed.stream("layout", plan.number as u32);
    let mut loot = seed.stream("loot", plan.number as u32);
    // Drawn once, so that retries do not favour floors that are easier to lay out.
    let wanted = roles::Wanted::roll(ruleset, plan, &mut shape);
    let stops = ruleset
        .has_room_fights()
        .then(|| itinerary::plan(ruleset, seed, plan, &wanted, &mut shape));
    for _ in 0..ATTEMPTS {
        let layout = match &stops {
            Some(stops) => from_templates(ruleset, plan, stops, &mut shape, &mut loot),
            None => on_a_lattice(ruleset, plan, &wanted, &mut shape, &mut loot),
        };
        if let Some(layout) = layout.filter(proof::is_finishable) {
            return layout;
        }
    }
    panic!("no attempt gave a floor that can be finished")
}

pub fn generate_stage(ruleset: &Ruleset, seed: Seed, plan: Plan, garrison: Garrison) -> Layout {
    let mut stream = seed.stream("stage", 0);
    for _ in 0..ATTEMPTS {
        if let Some(layout) = stage::attempt(ruleset, seed, plan, garrison, &mut stream) {
            return layout;
        }
    }
    panic!("no attempt gave a stage that can be finished")
}

fn on_a_lattice(
    ruleset: &Ruleset,
    plan: Plan,
    wanted: &roles::Wanted,
    shape: &mut Stream,
    loot: &mut Stream,
) -> Option<Layout> {
    let cast = roles::cast(ruleset, plan, wanted, shape)?;
    let mut layout = dig::dig(plan, &cast, shape);
    stock::stock(ruleset, plan, &cast, &mut layout, loot)?;
    Some(layout)
}

fn from_templates(
    ruleset: &Ruleset,
    plan: Plan,
    stops: &[itinerary::Stop],
    shape: &mut Stream,
    loot: &mut Stream,
) -> Option<Layout> {
    let plots = plots::arrange(ruleset, stops, shape)?;
    let mut layout = plots::build(ruleset, plan, stops, &plots, shape);
    furnish::furnish(ruleset, plan, stops, &plots, &mut layout, loot)?;
    Some(layout)
}
