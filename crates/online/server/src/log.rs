//! The log, on standard error. A reader that falls behind costs lines, and never holds up a request.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Duration;
use std::{panic, thread};

pub use tracing::level_filters::LevelFilter as Level;

const WAITING_LINES: usize = 4096;
const FLUSH_PATIENCE: Duration = Duration::from_secs(2);

enum Message {
    Line(Vec<u8>),
    /// Dropped once the lines before it are written.
    Flush(SyncSender<()>),
}

struct Outlet(SyncSender<Message>);

/// The subscriber writes each line in one piece.
impl Write for &Outlet {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.try_send(Message::Line(line.to_vec())).ok();
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Dropping this gives the last lines a moment to be written.
pub struct Log(Arc<Outlet>);

impl Log {
    /// Takes over the process's log and its reports of panics. Call it once.
    pub fn start(level: Level, as_json: bool) -> io::Result<Self> {
        let (sender, messages) = sync_channel(WAITING_LINES);
        thread::Builder::new().name("log".into()).spawn(move || {
            for message in messages {
                match message {
                    Message::Line(line) => drop(io::stderr().write_all(&line)),
                    Message::Flush(done) => drop(done),
                }
            }
        })?;
        let outlet = Arc::new(Outlet(sender));
        let subscriber = tracing_subscriber::fmt()
            .with_max_level(level)
            .with_target(false)
            .with_writer(outlet.clone());
        let started = if as_json {
            subscriber.json().flatten_event(true).try_init()
        } else {
            subscriber.try_init()
        };
        started.map_err(io::Error::other)?;
        panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panicked")));
        Ok(Self(outlet))
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let (done, flushed) = sync_channel(0);
        if self.0.0.try_send(Message::Flush(done)).is_ok() {
            flushed.recv_timeout(FLUSH_PATIENCE).ok();
        }
    }
}
