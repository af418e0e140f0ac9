//! How much of the server one address may have. An IPv6 /64 counts as one address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ranking::api::Code;
use relay::client_network;

use crate::Fault;

const CONNECTIONS_EACH: usize = 256;
const REPLAYS_EACH: usize = 16;

pub(crate) struct Limits {
    rate: Option<DefaultKeyedRateLimiter<IpAddr>>,
    pub(crate) connections: Shares,
    replays: Shares,
}

impl Limits {
    pub(crate) fn new(a_minute: u32) -> Self {
        let rate = NonZeroU32::new(a_minute);
        let shares = |each| Shares {
            each: rate.map_or(usize::MAX, |_| each),
            taken: Arc::default(),
        };
        Self {
            rate: rate.map(|rate| RateLimiter::keyed(Quota::per_minute(rate))),
            connections: shares(CONNECTIONS_EACH),
            replays: shares(REPLAYS_EACH),
        }
    }

    pub(crate) fn admit_request(&self, address: IpAddr) -> Result<(), Fault> {
        let Some(rate) = &self.rate else {
            return Ok(());
        };
        rate.check_key(&client_network(address)).map_err(|refusal| {
            let wait = refusal.wait_time_from(rate.clock().now());
            Fault::new(Code::RateLimited, "too many requests from this address").retry_after(wait)
        })
    }

    /// One address cannot fill the queue with slow records.
    pub(crate) fn admit_replay(&self, address: IpAddr) -> Result<Share, Fault> {
        self.replays.take(address).ok_or_else(|| {
            let cause = format!("this address has {REPLAYS_EACH} runs waiting already");
            Fault::new(Code::RateLimited, cause).retry_after(Duration::from_secs(1))
        })
    }

    pub(crate) fn forget_quiet_addresses(&self) {
        if let Some(rate) = &self.rate {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
    }
}

type Taken = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// Counts what each address holds at one time.
pub(crate) struct Shares {
    each: usize,
    taken: Taken,
}

/// Given back when dropped.
pub(crate) struct Share {
    address: IpAddr,
    taken: Taken,
}

impl Shares {
    /// Loopback is never refused, as behind a proxy that has not been named it stands for everybody.
    pub(crate) fn take(&self, address: IpAddr) -> Option<Share> {
        let address = client_network(address);
        let mut taken = lock(&self.taken);
        let theirs = taken.entry(address).or_default();
        if *theirs >= self.each && !address.is_loopback() {
            return None;
        }
        *theirs += 1;
        let taken = self.taken.clone();
        Some(Share { address, taken })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        if let Entry::Occupied(mut theirs) = lock(&self.taken).entry(self.address) {
            *theirs.get_mut() -= 1;
            if *theirs.get() == 0 {
                theirs.remove();
            }
        }
    }
}

fn lock(taken: &Taken) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
    taken.lock().unwrap_or_else(PoisonError::into_inner)
}
