//! How much may be sent, and how much is a flood.

use crate::{Instant, PATIENCE};

/// Each message counts for this much more than its length, so that many small ones are limited too.
const OVERHEAD: u64 = 16;
const SENDING_RATE: u64 = 1_000;

/// A token bucket, in thousandths of a byte.
pub struct Budget {
    bytes_a_second: u64,
    most: u64,
    left: u64,
    filled_at: Instant,
}

impl Budget {
    /// One second's burst on top of the rate keeps any second under 2 KB.
    pub fn for_sending() -> Self {
        Self::new(SENDING_RATE, SENDING_RATE)
    }

    /// Allows for all that a stalled network may deliver at once.
    pub fn for_receiving() -> Self {
        Self::new(2 * SENDING_RATE, SENDING_RATE * (PATIENCE / 1000 + 10))
    }

    fn new(bytes_a_second: u64, burst: u64) -> Self {
        Self {
            bytes_a_second,
            most: burst * 1000,
            left: burst * 1000,
            filled_at: 0,
        }
    }

    /// Pays for a message if there is enough left, and says whether there was.
    pub fn spend(&mut self, now: Instant, message: &[u8]) -> bool {
        let earned = now
            .saturating_sub(self.filled_at)
            .saturating_mul(self.bytes_a_second);
        self.left = self.left.saturating_add(earned).min(self.most);
        self.filled_at = now;
        let rest = self
            .left
            .checked_sub((message.len() as u64 + OVERHEAD) * 1000);
        self.left = rest.unwrap_or(self.left);
        rest.is_some()
    }
}
