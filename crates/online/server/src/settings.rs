//! What a host can choose.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use engine::AnyGame;

use crate::{Origin, Proxy};

pub type Games = &'static [&'static dyn AnyGame];

#[derive(Clone)]
pub struct Settings {
    pub html: &'static str,
    pub games: Games,
    /// Requests to the API a minute, for each address or IPv6 /64. With 0, an address has no limits at all.
    pub rate_limit: u32,
    /// Those whose `X-Forwarded-For` is believed.
    pub proxies: Vec<Proxy>,
    /// Other sites that may write to a server on loopback.
    pub origins: Vec<Origin>,
    /// Whoever has it may make contests from anywhere.
    pub host_token: Option<String>,
    pub metrics: bool,
    /// How long a client may take over a request's head, and again over its body.
    pub client_timeout: Duration,
    pub replay_threads: usize,
    /// How many runs may wait for a replay.
    pub queue: usize,
    /// The processor time that one replay may take.
    pub work_limit: Duration,
    pub ticket_lifetime: Duration,
    /// The fixed part of a ticket's allowance for pauses.
    pub pause_allowance: Duration,
    /// Daily boards are kept for this many days after their own.
    pub daily_days: u16,
    pub relay: relay::Settings,
}

impl Settings {
    pub const RATE_LIMIT: u32 = 600;
    pub const CLIENT_TIMEOUT_SECONDS: u32 = 10;
    pub const QUEUE: u16 = 256;
    pub const WORK_LIMIT_MILLIS: u32 = 1000;
    pub const TICKET_SECONDS: u32 = 6 * 60 * 60;
    pub const PAUSE_SECONDS: u32 = 120;
    pub const DAILY_DAYS: u16 = 30;

    pub fn new(html: &'static str, games: Games) -> Self {
        Self {
            html,
            games,
            rate_limit: Self::RATE_LIMIT,
            proxies: Vec::new(),
            origins: Vec::new(),
            host_token: None,
            metrics: false,
            client_timeout: Duration::from_secs(Self::CLIENT_TIMEOUT_SECONDS.into()),
            replay_threads: cores(),
            queue: Self::QUEUE.into(),
            work_limit: Duration::from_millis(Self::WORK_LIMIT_MILLIS.into()),
            ticket_lifetime: Duration::from_secs(Self::TICKET_SECONDS.into()),
            pause_allowance: Duration::from_secs(Self::PAUSE_SECONDS.into()),
            daily_days: Self::DAILY_DAYS,
            relay: relay::Settings::default(),
        }
    }
}

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}
