//! Carrying out what the controls have decided.

use leptos::prelude::*;
use temple::Action;
use temple::controls::intent::Intent;

use crate::feedback;
use crate::state::ScreenState;

pub fn carry_out(state: ScreenState, intent: Intent) {
    match intent {
        Intent::Act(action) => {
            state.table.act(action);
        }
        Intent::Drop { slide, has_struck } => {
            state
                .has_struck
                .set_value(has_struck.then_some(slide.stone));
            state.table.act(Action::Slide(slide));
        }
        Intent::Choose(choice) => state.choice.set(Some(choice)),
        Intent::Grip(choice) => {
            sound_web::effect("temple.grip");
            state.choice.set(Some(choice));
        }
        Intent::Knock { stone, side } => feedback::strike(state, &stone, 0.0, side),
        Intent::Inspect(stone) => state.inspect(&stone),
        Intent::Aim(place) => {
            sound_web::effect("temple.grip");
            feedback::finish_walk(state);
            state.caption.set(None);
            state.aimed.set(place);
        }
        Intent::Open(counter) => {
            sound_web::effect("ui.open");
            state.counter.set(Some(counter));
        }
        Intent::Review => state.review(),
        Intent::FinishWalk => feedback::finish_walk(state),
    }
}
