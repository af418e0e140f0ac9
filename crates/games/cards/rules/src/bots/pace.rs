//! How long a person is assumed to take over each kind of action.

use engine::{Decision, Millis};

use crate::rules::Action;

const STEP: Millis = 280;
const TACTICAL_STEP: Millis = 1300;
const CARD: Millis = 2600;
const CHOICE: Millis = 6000;

pub fn at_a_persons_pace(action: Action, is_fighting: bool) -> Decision<Action> {
    let delay = match action {
        Action::Move(_) | Action::Wait if is_fighting => TACTICAL_STEP,
        Action::Move(_) | Action::Wait => STEP,
        Action::Play { .. } | Action::Discard(_) => CARD,
        _ => CHOICE,
    };
    Decision { delay, action }
}
