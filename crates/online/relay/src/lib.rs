//! Internal to Undercroft: the server's relay for signalling, and its TURN credentials.

mod bridge;
mod ice;
mod limits;
mod request;
mod rooms;
mod socket;

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use tokio::sync::watch;

use crate::bridge::Bridge;
pub use crate::ice::Ice;
use crate::limits::Limiter;
pub use crate::limits::{Limits, client_network};
pub use crate::request::{Refusal, Request};
use crate::rooms::Rooms;

#[derive(Clone, Default)]
pub struct Settings {
    /// The URL of the Redis through which several servers pass events to each other.
    pub redis: Option<String>,
    pub ice: Ice,
    pub limits: Limits,
}

#[derive(Debug, thiserror::Error)]
pub enum BadSettings {
    #[error("“{0}” is not a STUN address, such as stun:example.org:3478")]
    Stun(String),
    #[error("“{0}” is not a TURN address, such as turn:example.org:3478?transport=udp")]
    Turn(String),
    #[error("a TURN server needs its secret: the static-auth-secret of its settings")]
    NoSecret,
    #[error(
        "the TURN secret is the sample one, which anyone can read: make your own with `openssl rand -hex 32`"
    )]
    SampleSecret,
    #[error("races cannot go through TURN alone when no TURN server is named")]
    NoTurn,
    #[error("TURN credentials must last from 1 second to a day, not {0} seconds")]
    Lifetime(u64),
    #[error("the Redis URL cannot be used: {0}")]
    Redis(#[from] redis::RedisError),
}

/// Who is asking. The server, which knows what proxies to trust, puts this on each request.
#[derive(Clone, Copy, Debug)]
pub struct Client(pub IpAddr);

#[derive(Clone)]
pub struct Relay(Arc<Shared>);

struct Shared {
    rooms: Arc<Rooms>,
    limiter: Arc<Limiter>,
    bridge: Option<Bridge>,
    ice: Ice,
    closing: watch::Sender<bool>,
}

impl Relay {
    /// Must be called inside a Tokio runtime. It does not wait for Redis.
    pub fn start(settings: Settings) -> Result<Self, BadSettings> {
        let rooms = Arc::new(Rooms::default());
        let bridge = settings.redis.map(|url| Bridge::start(&url, rooms.clone()));
        Ok(Self(Arc::new(Shared {
            bridge: bridge.transpose()?,
            rooms,
            limiter: Limiter::start(settings.limits),
            ice: settings.ice.tidied()?,
            closing: watch::Sender::new(false),
        })))
    }

    /// `/relay` and `/api/v1/ice`. Both need a [`Client`].
    pub fn routes(&self) -> Router {
        Router::new()
            .route("/relay", get(socket::upgrade))
            .route("/api/v1/ice", get(ice::answer))
            .with_state(self.0.clone())
    }

    /// How many sockets are open.
    pub fn sockets(&self) -> usize {
        self.0.limiter.sockets()
    }

    /// Tells every socket that the server is going away.
    pub fn close(&self) {
        self.0.closing.send_replace(true);
    }
}
