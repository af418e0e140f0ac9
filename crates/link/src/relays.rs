//! Sockets to several relays at once. Nothing waits for any one of them.

use signal::wire::{self, Reply};
use wasm_bindgen::JsValue;
use web_sys::WebSocket;

use crate::browser::{Listener, field};
use crate::driver::{Input, Post};

/// How long a relay may take to open, or to answer a subscription.
const PATIENCE: u64 = 6_000;
const FIRST_RETRY: u64 = 500;

/// How hard to keep in touch, in milliseconds.
pub(crate) struct Pace {
    /// A relay that has been quiet for this long is asked again, since a socket can die unseen.
    quiet: u64,
    longest_retry: u64,
}

pub(crate) const CALM: Pace = Pace {
    quiet: 25_000,
    longest_retry: 16_000,
};
/// While a race hangs on it.
pub(crate) const URGENT: Pace = Pace {
    quiet: 3_000,
    longest_retry: 2_000,
};

pub(crate) enum RelayEvent {
    Open,
    Said(Reply),
    Closed,
}

/// The best that can be said of any relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Listening,
    Trying,
    Refused(String),
    Nothing,
}

pub(crate) struct Relays {
    relays: Vec<Relay>,
    subscription: String,
    post: Post,
}

#[derive(Default)]
struct Relay {
    url: String,
    socket: Option<Socket>,
    is_listening: bool,
    /// When it last said something, or last failed.
    heard_at: u64,
    /// When we began to wait for an answer.
    asked_at: Option<u64>,
    failures: u32,
    refusal: Option<String>,
}

struct Socket {
    inner: WebSocket,
    _listeners: [Listener; 3],
}

impl Relays {
    pub(crate) fn new(urls: Vec<String>, topic: &str, post: &Post) -> Self {
        Self {
            relays: urls
                .into_iter()
                .map(|url| Relay {
                    url,
                    ..Relay::default()
                })
                .collect(),
            subscription: wire::subscribe(topic),
            post: post.clone(),
        }
    }

    pub(crate) fn reach(&self) -> Reach {
        let willing = || self.relays.iter().filter(|relay| relay.refusal.is_none());
        if willing().any(|relay| relay.is_listening) {
            Reach::Listening
        } else if willing().any(|relay| relay.failures == 0) {
            Reach::Trying
        } else {
            let refusal = self.relays.iter().find_map(|relay| relay.refusal.clone());
            refusal.map_or(Reach::Nothing, Reach::Refused)
        }
    }

    pub(crate) fn publish(&self, event: &signal::Event) {
        let message = wire::publish(event);
        for relay in self.relays.iter().filter(|relay| relay.is_listening) {
            relay.send(&message);
        }
    }

    pub(crate) fn tick(&mut self, now: u64, pace: &Pace) {
        for (index, relay) in self.relays.iter_mut().enumerate() {
            if relay.socket.is_none() {
                let pause = (FIRST_RETRY << relay.failures.min(8)).min(pace.longest_retry);
                if relay.failures == 0 || now >= relay.heard_at + pause {
                    relay.socket = Socket::open(&relay.url, index, &self.post);
                    relay.asked_at = Some(now);
                    if relay.socket.is_none() {
                        relay.fail(now);
                    }
                }
            } else if let Some(asked_at) = relay.asked_at {
                if now >= asked_at + PATIENCE {
                    relay.fail(now);
                }
            } else if now >= relay.heard_at + pace.quiet {
                relay.ask(&self.subscription, now);
            }
        }
    }

    /// Gives back what the handshake must hear: an event, or that the relay has newly begun to listen.
    pub(crate) fn handle(&mut self, index: usize, event: RelayEvent, now: u64) -> Option<Reply> {
        let relay = &mut self.relays[index];
        relay.heard_at = now;
        match event {
            RelayEvent::Open => relay.ask(&self.subscription, now),
            RelayEvent::Closed => relay.fail(now),
            RelayEvent::Said(Reply::Closed(reason)) => {
                relay.fail(now);
                relay.refusal = Some(reason);
            }
            RelayEvent::Said(Reply::Refused(reason)) => relay.refusal = Some(reason),
            RelayEvent::Said(Reply::Accepted) => relay.refusal = None,
            RelayEvent::Said(Reply::Listening) if relay.is_listening => relay.asked_at = None,
            RelayEvent::Said(Reply::Listening) => {
                relay.is_listening = true;
                relay.asked_at = None;
                relay.refusal = None;
                relay.failures = 0;
                return Some(Reply::Listening);
            }
            RelayEvent::Said(event @ Reply::Event(_)) => return Some(event),
        }
        None
    }
}

impl Relay {
    fn send(&self, message: &str) {
        if let Some(socket) = &self.socket {
            socket.inner.send_with_str(message).ok();
        }
    }

    /// Subscribing again replaces the subscription, and every relay answers it.
    fn ask(&mut self, subscription: &str, now: u64) {
        self.send(subscription);
        self.asked_at = Some(now);
    }

    fn fail(&mut self, now: u64) {
        self.socket = None;
        self.is_listening = false;
        self.failures += 1;
        self.heard_at = now;
    }
}

impl Socket {
    /// `None` if the browser forbids it, as it does `ws:` from a page on HTTPS.
    fn open(url: &str, index: usize, post: &Post) -> Option<Self> {
        let inner = WebSocket::new(url).ok()?;
        let listen = |name, read: fn(&JsValue) -> Option<RelayEvent>| {
            let post = post.clone();
            let handler = move |event: JsValue| {
                if let Some(event) = read(&event) {
                    post.send(Input::Relay(index, event));
                }
            };
            Listener::new(&inner, name, Box::new(handler))
        };
        let _listeners = [
            listen("open", |_| Some(RelayEvent::Open)),
            listen("message", |event| {
                Reply::parse(&field(event, "data").as_string()?).map(RelayEvent::Said)
            }),
            listen("close", |_| Some(RelayEvent::Closed)),
        ];
        Some(Self { inner, _listeners })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.inner.close().ok();
    }
}
