//! Noticing that a link has gone silent, which browsers take up to half a minute to do.

/// The link's own messages are text, and its owner's are bytes.
pub(super) const BEAT: &str = ".";
/// The sender took the link for dropped, and has heard from us again.
pub(super) const BACK: &str = "!";

pub const TICK_MILLIS: u32 = 250;
const BEAT_GAP_MILLIS: u64 = 1_000;
const SILENCE_MILLIS: u64 = 4_000;
/// A longer wait between two ticks means that this page was held up, and could not have listened.
const LONGEST_TICK_MILLIS: u64 = 1_000;
/// Enough for the beats that pile up behind a long stall, and too few to hide a flood.
const MOST_SIGNS_A_SECOND: u32 = 120;

#[derive(Default)]
pub(super) struct Heartbeat {
    ticked_at: u64,
    beat_at: u64,
    silence: u64,
    signs: u32,
}

impl Heartbeat {
    pub(super) fn hear(&mut self) {
        self.silence = 0;
    }

    /// Counts one of the link's own messages.
    pub(super) fn count_sign(&mut self) {
        self.signs += 1;
    }

    /// They come too fast to be the link's own.
    pub(super) fn is_flooded(&self) -> bool {
        self.signs > MOST_SIGNS_A_SECOND
    }

    /// True when a beat is due.
    pub(super) fn tick(&mut self, now: u64) -> bool {
        self.silence += (now - self.ticked_at).min(LONGEST_TICK_MILLIS);
        self.ticked_at = now;
        let is_due = now >= self.beat_at;
        if is_due {
            self.beat_at = now + BEAT_GAP_MILLIS;
            self.signs = 0;
        }
        is_due
    }

    pub(super) fn is_silent(&self) -> bool {
        self.silence >= SILENCE_MILLIS
    }
}
