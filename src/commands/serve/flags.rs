//! The settings that a host may want. Each flag also has a variable.

use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::builder::BoolishValueParser;
use clap::{ValueEnum, value_parser};
use relay::{Ice, Limits};
use server::log::{Level, Log};
use server::store::StoreAddress;
use server::{Origin, Proxy, Settings};

use crate::PAGE;
use crate::exit::Usage;

#[derive(clap::Args)]
#[command(next_help_heading = "Hosting")]
pub struct HostFlags {
    /// Requests to the API a minute, for each address or IPv6 /64; 0 for no limit
    #[arg(long, value_name = "N", env = "UNDERCROFT_RATE_LIMIT")]
    #[arg(default_value_t = Settings::RATE_LIMIT)]
    rate_limit: u32,
    /// Believe X-Forwarded-For from this address or range; may be repeated
    #[arg(long, value_name = "ADDRESS[/BITS]", env = "UNDERCROFT_TRUSTED_PROXY")]
    #[arg(value_delimiter = ',')]
    trusted_proxy: Vec<Proxy>,
    /// On loopback, also take writes from pages at this origin, and answer to its name; may be repeated
    #[arg(long, value_name = "ORIGIN", env = "UNDERCROFT_ALLOW_ORIGIN")]
    #[arg(value_delimiter = ',')]
    allow_origin: Vec<Origin>,
    /// Whoever has this secret, of 16 characters or more, may make contests from another machine
    #[arg(long, value_name = "TOKEN", env = "UNDERCROFT_HOST_TOKEN", hide_env_values = true, value_parser = token)]
    host_token: Option<String>,
    /// Serve Prometheus metrics at /metrics
    #[arg(long, env = "UNDERCROFT_METRICS", value_parser = BoolishValueParser::new())]
    metrics: bool,
    /// How long a client may take over a request's head, and again over its body
    #[arg(long, value_name = "SECONDS", env = "UNDERCROFT_CLIENT_TIMEOUT")]
    #[arg(default_value_t = Settings::CLIENT_TIMEOUT_SECONDS, value_parser = value_parser!(u32).range(1..=3600))]
    client_timeout: u32,
    /// How many threads replay runs [default: one for each core]
    #[arg(long, value_name = "N", env = "UNDERCROFT_THREADS")]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// How many runs may wait for a replay
    #[arg(long, value_name = "N", env = "UNDERCROFT_QUEUE")]
    #[arg(default_value_t = Settings::QUEUE, value_parser = value_parser!(u16).range(1..))]
    queue: u16,
    /// The processor time that one replay may take
    #[arg(long, value_name = "MILLIS", env = "UNDERCROFT_WORK_LIMIT")]
    #[arg(default_value_t = Settings::WORK_LIMIT_MILLIS, value_parser = value_parser!(u32).range(1..=60_000))]
    work_limit: u32,
    /// How long a ticket lasts
    #[arg(long, value_name = "SECONDS", env = "UNDERCROFT_TICKET_LIFETIME")]
    #[arg(default_value_t = Settings::TICKET_SECONDS, value_parser = value_parser!(u32).range(1..=86_400))]
    ticket_lifetime: u32,
    /// How long a run with a ticket may be paused, beside a quarter of its play time
    #[arg(long, value_name = "SECONDS", env = "UNDERCROFT_PAUSE_ALLOWANCE")]
    #[arg(default_value_t = Settings::PAUSE_SECONDS, value_parser = value_parser!(u32).range(1..=86_400))]
    pause_allowance: u32,
    /// How long a daily's boards are kept after its day
    #[arg(long, value_name = "DAYS", env = "UNDERCROFT_KEEP_DAILIES")]
    #[arg(default_value_t = Settings::DAILY_DAYS, value_parser = value_parser!(u16).range(1..))]
    keep_dailies: u16,
}

/// An empty one is none, as a variable that is passed on unset gives that.
fn token(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    match text.is_empty() || text.len() >= 16 && text.bytes().all(|byte| byte.is_ascii_graphic()) {
        true => Ok(text.to_owned()),
        false => Err("give 16 or more letters, digits and signs, as from `openssl rand -hex 16`"),
    }
}

impl HostFlags {
    pub fn settings(self, relay: relay::Settings) -> Settings {
        let defaults = Settings::new(PAGE, catalog::GAMES);
        let seconds = |count: u32| Duration::from_secs(count.into());
        Settings {
            rate_limit: self.rate_limit,
            proxies: self.trusted_proxy,
            origins: self.allow_origin,
            host_token: self.host_token.filter(|token| !token.is_empty()),
            metrics: self.metrics,
            client_timeout: seconds(self.client_timeout),
            replay_threads: self.threads.map_or(defaults.replay_threads, usize::from),
            queue: self.queue.into(),
            work_limit: Duration::from_millis(self.work_limit.into()),
            ticket_lifetime: seconds(self.ticket_lifetime),
            pause_allowance: seconds(self.pause_allowance),
            daily_days: self.keep_dailies,
            relay,
            ..defaults
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Races")]
pub struct RaceFlags {
    /// A STUN server for racers, such as stun:example.org:3478; may be repeated
    #[arg(
        long,
        value_name = "URL",
        env = "UNDERCROFT_STUN",
        value_delimiter = ','
    )]
    stun: Vec<String>,
    /// A TURN server for racers, such as turn:example.org:3478; may be repeated
    #[arg(
        long,
        value_name = "URL",
        env = "UNDERCROFT_TURN",
        value_delimiter = ','
    )]
    turn: Vec<String>,
    /// The TURN server's static-auth-secret
    #[arg(
        long,
        value_name = "SECRET",
        env = "UNDERCROFT_TURN_SECRET",
        hide_env_values = true
    )]
    turn_secret: Option<String>,
    /// How long TURN credentials last
    #[arg(long, value_name = "SECONDS", env = "UNDERCROFT_TURN_SECONDS")]
    #[arg(default_value_t = Ice::default().turn_seconds)]
    turn_seconds: u64,
    /// Send every race through TURN, so that racers never see each other's addresses
    #[arg(long, env = "UNDERCROFT_TURN_ONLY", value_parser = BoolishValueParser::new())]
    turn_only: bool,
    /// The most sockets that the relay holds
    #[arg(long, value_name = "N", env = "UNDERCROFT_RELAY_SOCKETS")]
    #[arg(default_value_t = Limits::default().sockets as u32, value_parser = value_parser!(u32).range(..=1_000_000))]
    relay_sockets: u32,
    /// The most of them for one address
    #[arg(long, value_name = "N", env = "UNDERCROFT_RELAY_SOCKETS_PER_ADDRESS")]
    #[arg(default_value_t = Limits::default().sockets_per_address)]
    relay_sockets_per_address: usize,
}

impl RaceFlags {
    pub fn settings(self, store: Option<&StoreAddress>) -> Result<relay::Settings, Usage> {
        let ice = Ice {
            stun: self.stun,
            turn: self.turn,
            turn_secret: self.turn_secret,
            turn_seconds: self.turn_seconds,
            relay_only: self.turn_only,
        };
        ice.check().map_err(|cause| Usage(cause.to_string()))?;
        let redis = match store {
            Some(StoreAddress::Redis(url)) => Some(url.clone()),
            _ => None,
        };
        let limits = Limits {
            sockets: self.relay_sockets as usize,
            sockets_per_address: self.relay_sockets_per_address,
            ..Limits::default()
        };
        Ok(relay::Settings { redis, ice, limits })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct LogFlags {
    /// off, error, warn, info, or debug, which has every request
    #[arg(
        long,
        value_name = "LEVEL",
        env = "UNDERCROFT_LOG",
        default_value = "info"
    )]
    log: Level,
    /// How to write the log, on standard error [default: text on a terminal, else json]
    #[arg(
        long,
        value_name = "FORMAT",
        env = "UNDERCROFT_LOG_FORMAT",
        ignore_case = true
    )]
    log_format: Option<LogFormat>,
}

impl LogFlags {
    pub fn is_json(&self) -> bool {
        match self.log_format {
            Some(format) => format == LogFormat::Json,
            None => !io::stderr().is_terminal(),
        }
    }

    pub fn start(&self) -> io::Result<Log> {
        Log::start(self.log, self.is_json())
    }
}
