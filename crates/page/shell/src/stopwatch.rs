//! Play time, which leaves out pauses. Each `now` is in milliseconds on a monotonic clock.

use engine::Millis;

pub struct Stopwatch {
    banked: f64,
    running_since: Option<f64>,
}

impl Stopwatch {
    pub fn stopped_at(millis: Millis) -> Self {
        Self {
            banked: f64::from(millis),
            running_since: None,
        }
    }

    pub fn read(&self, now: f64) -> Millis {
        self.exact(now) as Millis
    }

    pub fn set_running(&mut self, is_running: bool, now: f64) {
        self.banked = self.exact(now);
        self.running_since = is_running.then_some(now);
    }

    fn exact(&self, now: f64) -> f64 {
        self.banked + self.running_since.map_or(0.0, |since| now - since)
    }
}
