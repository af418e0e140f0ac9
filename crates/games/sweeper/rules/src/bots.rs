//! The `careful` bot: the very player that proves each board.

use std::sync::Arc;

use engine::{Bot, BotSpec, Decision, Seat};

use crate::action::Action;
use crate::deduce::{Deducer, Depth};
use crate::game::Sweeper;
use crate::planner::{Step, next_step};

pub const BOTS: &[BotSpec<Sweeper>] = &[BotSpec {
    name: "careful",
    text: "deduces as the proof does, and makes no press that could kill",
    make: |_| Box::new(Careful::default()),
}];

#[derive(Default)]
struct Careful {
    deducer: Option<Deducer>,
}

impl Bot<Sweeper> for Careful {
    fn choose(&mut self, seat: Seat<'_, Sweeper>) -> Option<Decision<Action>> {
        let view = seat.view();
        let (sight, plan) = (&view.sight, &view.sight.plan);
        self.deducer
            .take_if(|deducer| !Arc::ptr_eq(deducer.plan(), plan));
        let deducer = self
            .deducer
            .get_or_insert_with(|| Deducer::new(plan.clone(), view.depth));
        // Deeper thought is needed only when it takes over from somebody else.
        let step = next_step(sight, deducer)
            .or_else(|| next_step(sight, &mut Deducer::new(plan.clone(), Depth::Overlaps)));
        let delay = match step {
            Some(Step::Press(tile)) if sight.hidden.contains(tile) => 4_000,
            Some(Step::Take(_)) => 500,
            _ => 1_500,
        };
        let action = step.map_or(Action::Retire, Step::action);
        Some(Decision { delay, action })
    }
}
