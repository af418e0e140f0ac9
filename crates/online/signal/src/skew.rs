//! Finding a time that a relay will take, on a device whose clock is wrong.
//!
//! Relays refuse an ephemeral event that is a minute old, and never say what time they make it.

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const FIRST_STRIDE: i64 = 10 * MINUTE;
/// Further than any clock is wrong by.
const LONGEST_STRIDE: i64 = 1 << 32;
/// A wrong time zone puts a clock out by whole hours, up to this many.
const ZONES: i64 = 14;

/// What a relay has against an event's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Complaint {
    TooOld,
    TooNew,
    Either,
}

impl Complaint {
    /// No standard gives these words, so they are those of the common relays.
    pub fn read(reason: &str) -> Option<Self> {
        let reason = reason.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| reason.contains(phrase));
        if says(&["event expired", "too early", "too old", "the past"]) {
            Some(Self::TooOld)
        } else if says(&["too late", "future"]) {
            Some(Self::TooNew)
        } else if says(&["created_at", "creation date", "timestamp"]) {
            Some(Self::Either)
        } else {
            None
        }
    }
}

/// A search, in seconds, for how far a relay's clock is ahead of ours.
#[derive(Default)]
pub(crate) struct Skew {
    offset: i64,
    too_old: Option<i64>,
    too_new: Option<i64>,
    /// Complaints since the search began.
    tries: u32,
}

impl Skew {
    pub fn offset(&self) -> i64 {
        self.offset
    }

    pub fn tries(&self) -> u32 {
        self.tries
    }

    /// Ends the search at an offset that the relay has taken.
    pub fn settle(&mut self, offset: i64) {
        *self = Self {
            offset,
            ..Self::default()
        };
    }

    pub fn try_another(&mut self, complaint: Complaint) {
        let stride = (FIRST_STRIDE << self.tries.min(32)).min(LONGEST_STRIDE);
        match complaint {
            Complaint::TooOld => self.too_old = Some(self.offset),
            Complaint::TooNew => self.too_new = Some(self.offset),
            Complaint::Either => (self.too_old, self.too_new) = (None, None),
        }
        self.offset = match (self.too_old, self.too_new) {
            (Some(low), Some(high)) if high - low > 1 => low.midpoint(high),
            (Some(low), None) => low + stride,
            (None, Some(high)) => high - stride,
            _ => likely_offset(self.tries),
        };
        self.tries = self.tries.saturating_add(1);
    }
}

/// Ten minutes either way, then each hour either way, and round again.
fn likely_offset(tries: u32) -> i64 {
    let size = match i64::from(tries / 2) % (ZONES + 1) {
        0 => FIRST_STRIDE,
        hours => hours * HOUR,
    };
    if tries.is_multiple_of(2) { size } else { -size }
}
