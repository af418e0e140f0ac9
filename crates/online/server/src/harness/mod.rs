//! What the tests and benchmarks of the server and of the binary share. It panics when something is amiss.

mod client;
mod redis;
mod watcher;

use std::thread;
use std::time::{Duration, Instant};

pub use self::client::{Answer, Client};
pub use self::redis::RedisServer;
pub use self::watcher::Watcher;

/// Far longer than anything should take, even on a crowded machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// Waits for something that happens in its own time.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < PATIENCE, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// A player's key, by number.
pub fn key(player: u32) -> String {
    format!("{player:032x}")
}
