//! How many sockets there may be, and how fast each may speak.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

/// A socket or an address may spend this many seconds' allowance at once.
const BURST_SECONDS: u32 = 4;
/// An address may speak as fast as this many sockets.
const SOCKETS_WORTH: u32 = 8;
const SWEEP: Duration = Duration::from_secs(60);

#[derive(Clone, Debug)]
pub struct Limits {
    pub sockets: usize,
    /// Loopback is exempt from this and from the rate of an address, as behind a proxy it stands for everybody.
    pub sockets_per_address: usize,
    /// For one socket.
    pub messages_a_second: u32,
    /// Requests for TURN credentials, from one address.
    pub credentials_a_minute: u32,
    /// A socket is pinged after this long, and closed after twice as long with no subscription or no answer.
    pub quiet: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            sockets: 4096,
            sockets_per_address: 64,
            messages_a_second: 10,
            credentials_a_minute: 30,
            quiet: Duration::from_secs(30),
        }
    }
}

pub(crate) struct Doorman {
    pub(crate) limits: Limits,
    open: Mutex<Open>,
    messages: DefaultKeyedRateLimiter<IpAddr>,
    credentials: DefaultKeyedRateLimiter<IpAddr>,
}

#[derive(Default)]
struct Open {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

pub(crate) enum Crowded {
    Relay,
    Address,
}

/// A socket's place, which is given up when this is dropped.
pub(crate) struct Pass {
    doorman: Arc<Doorman>,
    address: IpAddr,
    messages: DefaultDirectRateLimiter,
}

impl Doorman {
    pub(crate) fn start(limits: Limits) -> Arc<Self> {
        let doorman = Arc::new(Self {
            open: Mutex::default(),
            messages: RateLimiter::keyed(a_second(
                limits.messages_a_second.saturating_mul(SOCKETS_WORTH),
            )),
            credentials: RateLimiter::keyed(Quota::per_minute(at_least_one(
                limits.credentials_a_minute,
            ))),
            limits,
        });
        tokio::spawn(forget_old_addresses(Arc::downgrade(&doorman)));
        doorman
    }

    pub(crate) fn sockets(&self) -> usize {
        self.open.lock().unwrap().total
    }

    pub(crate) fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Pass, Crowded> {
        let address = household(address);
        let mut open = self.open.lock().unwrap();
        let theirs = open.by_address.get(&address).copied().unwrap_or(0);
        if theirs >= self.limits.sockets_per_address && !address.is_loopback() {
            return Err(Crowded::Address);
        }
        if open.total >= self.limits.sockets {
            return Err(Crowded::Relay);
        }
        open.total += 1;
        open.by_address.insert(address, theirs + 1);
        Ok(Pass {
            doorman: self.clone(),
            address,
            messages: RateLimiter::direct(a_second(self.limits.messages_a_second)),
        })
    }

    /// The error is how long to wait.
    pub(crate) fn allow_credentials(&self, address: IpAddr) -> Result<(), Duration> {
        let allowed = self.credentials.check_key(&household(address));
        allowed.map_err(|refusal| refusal.wait_time_from(self.credentials.clock().now()))
    }
}

impl Pass {
    /// The address has an allowance too, so that opening a new socket does not start afresh.
    pub(crate) fn allow_message(&self) -> bool {
        self.messages.check().is_ok()
            && (self.address.is_loopback()
                || self.doorman.messages.check_key(&self.address).is_ok())
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.doorman.open.lock().unwrap();
        open.total -= 1;
        if let Some(theirs) = open
            .by_address
            .remove(&self.address)
            .filter(|theirs| *theirs > 1)
        {
            open.by_address.insert(self.address, theirs - 1);
        }
    }
}

/// One subscriber has a whole /64 of IPv6.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) if !v6.is_loopback() => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        other => other,
    }
}

fn a_second(rate: u32) -> Quota {
    Quota::per_second(at_least_one(rate))
        .allow_burst(at_least_one(rate.saturating_mul(BURST_SECONDS)))
}

fn at_least_one(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN)
}

async fn forget_old_addresses(doorman: Weak<Doorman>) {
    loop {
        tokio::time::sleep(SWEEP).await;
        let Some(doorman) = doorman.upgrade() else {
            return;
        };
        for limiter in [&doorman.messages, &doorman.credentials] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
