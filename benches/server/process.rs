//! The server's process, and what Linux says that it uses.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use server::harness::Client;

const CLOCK_TICK: Duration = Duration::from_millis(10);

/// Killed when dropped.
pub struct Served {
    child: Child,
    pub url: String,
}

impl Served {
    pub fn on(store: &str) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_undercroft"))
            .args(["serve", "--addr", "127.0.0.1:0", "--no-open"])
            .args(["--rate-limit", "0", "--store", store])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the binary starts");
        let mut lines = BufReader::new(child.stdout.take().expect("a pipe")).lines();
        let url = lines
            .next()
            .and_then(Result::ok)
            .expect("it prints its URL");
        Self { child, url }
    }

    pub fn client(&self) -> Client {
        Client::connect(&self.url).expect("the server listens")
    }

    pub fn processor_time(&self) -> Option<Duration> {
        let stat = self.read("stat")?;
        let mut in_user_and_system = stat
            .split(' ')
            .skip(13)
            .map(|ticks| ticks.parse::<u32>().ok());
        Some(CLOCK_TICK * (in_user_and_system.next()?? + in_user_and_system.next()??))
    }

    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = self.read("status")?;
        let (_, rest) = status.split_once("VmHWM:")?;
        let kibibytes: f64 = rest.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024.0 / 1e6)
    }

    fn read(&self, file: &str) -> Option<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).ok()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
