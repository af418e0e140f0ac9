//! Noticing that a link has gone silent, which browsers take up to half a minute to do.

/// The link's own messages are text, and its owner's are bytes.
pub(crate) const BEAT: &str = ".";
/// The sender took the link for dropped, and has heard from us again.
pub(crate) const BACK: &str = "!";

pub(crate) const TICK_MILLIS: i32 = 250;
const BEAT_GAP_MILLIS: u64 = 1_000;
const SILENCE_MILLIS: u64 = 4_000;
/// A longer wait between two ticks means that this page was held up, and could not have listened.
const LONGEST_TICK_MILLIS: u64 = 1_000;
/// Enough for the beats that pile up behind a long stall, and too few to hide a flood.
const MOST_SIGNS_A_SECOND: u32 = 120;

#[derive(Default)]
pub(crate) struct Pulse {
    ticked_at: u64,
    beat_at: u64,
    silence: u64,
    signs: u32,
}

impl Pulse {
    pub(crate) fn hear(&mut self) {
        self.silence = 0;
    }

    /// Counts one of the link's own messages. False once they come too fast to be that.
    pub(crate) fn admit_sign(&mut self) -> bool {
        self.signs += 1;
        self.signs <= MOST_SIGNS_A_SECOND
    }

    /// True when a beat is due.
    pub(crate) fn tick(&mut self, now: u64) -> bool {
        self.silence += (now - self.ticked_at).min(LONGEST_TICK_MILLIS);
        self.ticked_at = now;
        let is_due = now >= self.beat_at;
        if is_due {
            self.beat_at = now + BEAT_GAP_MILLIS;
            self.signs = 0;
        }
        is_due
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.silence >= SILENCE_MILLIS
    }
}
