//! A live run's clock, and the alarm for its deadline.

use engine::Millis;
use leptos::prelude::*;
use shell::stopwatch::Stopwatch;
use ui::dom::{self, Timer};

#[derive(Clone, Copy)]
pub(super) struct Clock {
    stopwatch: StoredValue<Stopwatch>,
    alarm: Timer,
}

impl Clock {
    pub fn stopped_at(millis: Millis) -> Self {
        Self {
            stopwatch: StoredValue::new(Stopwatch::stopped_at(millis)),
            alarm: Timer::default(),
        }
    }

    pub fn now(self) -> Millis {
        self.stopwatch.read_value().read(dom::now())
    }

    pub fn stop_at(self, millis: Millis) {
        self.stopwatch.set_value(Stopwatch::stopped_at(millis));
    }

    pub fn stop(self) {
        self.stopwatch.write_value().set_running(false, dom::now());
        self.alarm.cancel();
    }

    /// Runs, and calls `on_deadline` just after the clock has reached it.
    pub fn run(self, deadline: Option<Millis>, on_deadline: impl FnOnce() + 'static) {
        self.stopwatch.write_value().set_running(true, dom::now());
        match deadline {
            Some(deadline) => {
                let wait = f64::from(deadline.saturating_sub(self.now())) + 1.0;
                self.alarm.start(wait, on_deadline);
            }
            None => self.alarm.cancel(),
        }
    }
}
