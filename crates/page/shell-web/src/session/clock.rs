//! Play time: a stopwatch on the browser's monotonic clock.

use engine::Millis;
use ui::dom;

pub struct Clock {
    banked: f64,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(millis: Millis) -> Self {
        Self {
            banked: f64::from(millis),
            running_since: None,
        }
    }

    pub fn now(&self) -> Millis {
        self.exact() as Millis
    }

    pub fn set_running(&mut self, is_running: bool) {
        self.banked = self.exact();
        self.running_since = is_running.then(dom::now);
    }

    fn exact(&self) -> f64 {
        self.banked + self.running_since.map_or(0.0, |since| dom::now() - since)
    }
}
