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

pub(crate) struct Limiter {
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

pub(crate) enum AtCapacity {
    Relay,
    Address,
}

/// The right to one socket, which is given up when this is dropped.
pub(crate) struct Permit {
    limiter: Arc<Limiter>,
    address: IpAddr,
    messages: DefaultDirectRateLimiter,
}

impl Limiter {
    pub(crate) fn start(limits: Limits) -> Arc<Self> {
        let limiter = Arc::new(Self {
            open: Mutex::default(),
            messages: RateLimiter::keyed(a_second(
                limits.messages_a_second.saturating_mul(SOCKETS_WORTH),
            )),
            credentials: RateLimiter::keyed(Quota::per_minute(at_least_one(
                limits.credentials_a_minute,
            ))),
            limits,
        });
        tokio::spawn(forget_old_addresses(Arc::downgrade(&limiter)));
        limiter
    }

    pub(crate) fn sockets(&self) -> usize {
        self.open.lock().unwrap().total
    }

    pub(crate) fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Permit, AtCapacity> {
        let address = client_network(address);
        let mut open = self.open.lock().unwrap();
        let theirs = open.by_address.get(&address).copied().unwrap_or(0);
        if theirs >= self.limits.sockets_per_address && !address.is_loopback() {
            return Err(AtCapacity::Address);
        }
        if open.total >= self.limits.sockets {
            return Err(AtCapacity::Relay);
        }
        open.total += 1;
        open.by_address.insert(address, theirs + 1);
        Ok(Permit {
            limiter: self.clone(),
            address,
            messages: RateLimiter::direct(a_second(self.limits.messages_a_second)),
        })
    }

    /// The error is how long to wait.
    pub(crate) fn allow_credentials(&self, address: IpAddr) -> Result<(), Duration> {
        let allowed = self.credentials.check_key(&client_network(address));
        allowed.map_err(|refusal| refusal.wait_time_from(self.credentials.clock().now()))
    }
}

impl Permit {
    /// The address has an allowance too, so that opening a new socket does not start afresh.
    pub(crate) fn allow_message(&self) -> bool {
        if self.messages.check().is_err() {
            return false;
        }
        if self.address.is_loopback() {
            return true;
        }
        self.limiter.messages.check_key(&self.address).is_ok()
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.limiter.open.lock().unwrap();
        open.total -= 1;
        let theirs = open.by_address.remove(&self.address).unwrap_or(0);
        if theirs > 1 {
            open.by_address.insert(self.address, theirs - 1);
        }
    }
}

/// One subscriber has a whole /64 of IPv6.
pub fn client_network(address: IpAddr) -> IpAddr {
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

async fn forget_old_addresses(limiter: Weak<Limiter>) {
    loop {
        tokio::time::sleep(SWEEP).await;
        let Some(limiter) = limiter.upgrade() else {
            return;
        };
        for rates in [&limiter.messages, &limiter.credentials] {
            rates.retain_recent();
            rates.shrink_to_fit();
        }
    }
}
