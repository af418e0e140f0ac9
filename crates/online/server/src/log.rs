//! The log, on standard error. A reader that falls behind costs lines, and never holds up a request.

use std::{io, mem, panic};

pub use tracing::level_filters::LevelFilter as Level;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};

const WAITING_LINES: usize = 4096;

/// Dropping this gives the last lines a moment to be written.
pub struct Log {
    guard: Option<WorkerGuard>,
    lost: ErrorCounter,
}

impl Log {
    /// Takes over the process's log and its reports of panics. Call it once.
    pub fn start(level: Level, as_json: bool) -> io::Result<Self> {
        let (writer, guard) = NonBlockingBuilder::default()
            .buffered_lines_limit(WAITING_LINES)
            .lossy(true)
            .finish(io::stderr());
        let lost = writer.error_counter();
        let subscriber = tracing_subscriber::fmt()
            .with_max_level(level)
            .with_target(false)
            .with_writer(writer);
        let started = if as_json {
            subscriber.json().flatten_event(true).try_init()
        } else {
            subscriber.try_init()
        };
        started.map_err(io::Error::other)?;
        panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panicked")));
        let guard = Some(guard);
        Ok(Self { guard, lost })
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        // With its queue full the guard prints a complaint, which a stalled reader would hold up for ever.
        if self.lost.dropped_lines() > 0 {
            mem::forget(self.guard.take());
        }
    }
}
