//! The wait before a run's end screen shows.

use ui::dom::Timer;
use ui::{ScreenEntry, feel};

/// However fast animations are, the last move is seen before the end screen covers it.
const LEAST_ENDING_MILLIS: f64 = 400.0;

#[derive(Clone, Copy, Default)]
pub struct Ending {
    timer: Timer,
}

impl Ending {
    pub fn after_last_move(self, screen: ScreenEntry, show: impl FnOnce() + 'static) {
        let wait = feel::scaled(screen.ending_millis).max(LEAST_ENDING_MILLIS);
        self.timer.start(wait, show);
    }

    pub fn cancel_wait(self) {
        self.timer.cancel();
    }
}
