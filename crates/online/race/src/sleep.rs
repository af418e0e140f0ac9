//! Noticing that the device may have slept.

use serde::{Deserialize, Serialize};

use crate::Instant;

/// Two clocks that are read in turn differ by less than this.
const JITTER: Instant = 250;

/// Most systems stop the steady clock during sleep, and only the wall clock runs on. But the wall
/// clock can also be set, so what it gains counts as sleep only once the rival's clock bears it out.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct SleepDetector {
    /// The steady clock and the wall clock, as last read.
    last: Option<(Instant, u64)>,
    unclaimed: Instant,
}

impl SleepDetector {
    pub fn read(&mut self, now: Instant, wall: u64) {
        let (now_before, wall_before) = self.last.replace((now, wall)).unwrap_or((now, wall));
        let passed = now.saturating_sub(now_before);
        let gained = wall.saturating_sub(wall_before).saturating_sub(passed);
        if gained > JITTER {
            self.unclaimed = self.unclaimed.saturating_add(gained);
        }
    }

    /// How much of a lag behind the rival's clock is explained by sleep. No sleep is counted twice.
    pub fn claim(&mut self, lag: Instant) -> Instant {
        let slept = lag.min(self.unclaimed);
        self.unclaimed -= slept;
        slept
    }

    pub fn forget(&mut self) {
        self.unclaimed = 0;
    }
}
