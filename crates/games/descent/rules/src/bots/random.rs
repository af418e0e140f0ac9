//! A bot that plays at random, with momentum.

use engine::{Bot, Decision, Millis, Seat, Stream};

use crate::rules::{Action, Host};

const DELAY: Millis = 500;
/// The chance in percent that it repeats its last action, if it can.
const MOMENTUM: u32 = 70;

/// A den ends only when it is cleared, and a walk with no momentum can outlast the cap on actions in one.
pub struct RandomBot {
    stream: Stream,
    last: Option<Action>,
}

impl RandomBot {
    pub fn new(stream: Stream) -> Self {
        Self { stream, last: None }
    }
}

impl<H: Host> Bot<H> for RandomBot {
    fn choose(&mut self, seat: Seat<'_, H>) -> Option<Decision<Action>> {
        let actions = seat.actions();
        let can_repeat = self
            .last
            .as_ref()
            .is_some_and(|last| actions.contains(last));
        if !can_repeat || !self.stream.percent(MOMENTUM) {
            self.last = self.stream.pick(&actions).cloned();
        }
        Some(Decision {
            delay: DELAY,
            action: self.last.clone()?,
        })
    }
}
