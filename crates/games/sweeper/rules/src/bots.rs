//! The `careful` bot: the very player that proves each board.

use std::sync::Arc;

use engine::sim::{AIMLESS, CAREFUL};
use engine::{Bot, BotSpec, Decision, Seat};

use crate::rules::planner::{Step, next_step};
use crate::rules::{Action, Deducer, Depth, Sweeper};

pub const BOTS: &[BotSpec<Sweeper>] = &[
    BotSpec {
        name: CAREFUL,
        text: "deduces as the proof does, and makes no press that could kill",
        make: |_| Box::new(Careful::default()),
    },
    BotSpec {
        name: AIMLESS,
        text: "is `careful`, as there are no rewards or routes to pick",
        make: |_| Box::new(Careful::default()),
    },
];

#[derive(Default)]
struct Careful {
    deducer: Option<Deducer>,
}

impl Bot<Sweeper> for Careful {
    fn choose(&mut self, seat: Seat<'_, Sweeper>) -> Option<Decision<Action>> {
        let view = seat.view();
        let (sight, plan) = (&view.sight, &view.sight.plan);
        let deducer = match &mut self.deducer {
            Some(deducer) if Arc::ptr_eq(deducer.plan(), plan) => deducer,
            stale => stale.insert(Deducer::new(plan.clone(), view.depth)),
        };
        let mut step = next_step(sight, deducer);
        // Deeper thought is needed only when it takes over from somebody else.
        if step.is_none() {
            step = next_step(sight, &mut Deducer::new(plan.clone(), Depth::Overlaps));
        }
        let delay = match step {
            Some(Step::Press(tile)) if sight.hidden.contains(tile) => 4_000,
            Some(Step::Take(_)) => 500,
            _ => 1_500,
        };
        let action = step.map_or(Action::Retire, Step::action);
        Some(Decision { delay, action })
    }
}
