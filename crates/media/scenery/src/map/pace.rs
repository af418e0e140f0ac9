//! Time as the map sees it.

use crate::Beat;

/// The map's own clock, in milliseconds, and the lengths of the beats under the player's settings.
#[derive(Clone, Copy)]
pub struct Pace {
    pub now: f64,
    pub length: fn(Beat) -> f64,
    /// Reduced motion: nothing flickers, pulses or idles.
    pub calm: bool,
}

impl Pace {
    pub fn begin(self, beat: Beat) -> Span {
        Span {
            start: self.now,
            length: (self.length)(beat),
        }
    }

    /// Swings between -1 and 1 once a `period`.
    pub fn wave(self, period: f64, phase: usize) -> f32 {
        if self.calm {
            return 0.0;
        }
        (self.now / period * std::f64::consts::TAU + phase as f64).sin() as f32
    }

    /// Which of a sprite's two frames to show. Things with different phases change at different times.
    pub fn frame(self, period: f64, phase: usize) -> usize {
        usize::from(self.wave(period, phase) > 0.0)
    }
}

/// The time that one animation takes. The default is already over.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    start: f64,
    length: f64,
}

impl Span {
    /// From 0 at its start to 1 at its end and ever after.
    pub fn done(self, now: f64) -> f32 {
        if self.is_over(now) {
            1.0
        } else {
            ((now - self.start) / self.length).max(0.0) as f32
        }
    }

    pub fn left(self, now: f64) -> f32 {
        1.0 - self.done(now)
    }

    /// Out quickly and back slowly: from 0 to 1 to 0.
    pub fn swing(self, now: f64) -> f32 {
        const PEAK: f32 = 0.25;
        let done = self.done(now);
        (done / PEAK).min((1.0 - done) / (1.0 - PEAK))
    }

    pub fn is_over(self, now: f64) -> bool {
        now >= self.start + self.length
    }

    /// The same, beginning later. What is over stays over.
    pub fn delayed(self, millis: f64, now: f64) -> Self {
        if self.is_over(now) {
            self
        } else {
            Self {
                start: self.start + millis,
                ..self
            }
        }
    }

    pub fn stretched(self, factor: f64) -> Self {
        Self {
            length: self.length * factor,
            ..self
        }
    }
}

/// The share of the way that is left to cover in `elapsed`, for something that all but arrives in `length`.
pub fn easing(elapsed: f64, length: f64) -> f32 {
    if length > 0.0 {
        1.0 - (-3.0 * elapsed / length).exp() as f32
    } else {
        1.0
    }
}
