//! Measuring a thread's own work, so that a crowded machine does not make an honest run look slow.

use std::time::{Duration, Instant};

pub(super) struct Stopwatch {
    started: Instant,
    worked_before: Option<Duration>,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self {
            started: Instant::now(),
            worked_before: thread_time(),
        }
    }

    pub(super) fn is_past(&self, limit: Duration) -> bool {
        // The wall clock is much cheaper to read, and is never behind.
        self.started.elapsed() > limit
            && (self.worked_before.zip(thread_time())).is_none_or(|(then, now)| now - then > limit)
    }
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
fn thread_time() -> Option<Duration> {
    use rustix::time::{ClockId, clock_gettime};
    clock_gettime(ClockId::ThreadCPUTime).try_into().ok()
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn thread_time() -> Option<Duration> {
    None
}
