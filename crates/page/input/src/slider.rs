//! The value that a slider's place stands for.

use std::ops::RangeInclusive;

const NOTCHES: f32 = 200.0;

/// How a slider's travel is spread over a range.
#[derive(Clone, Copy)]
pub struct Taper {
    low: f32,
    span: f32,
    power: f32,
    pub notches: f32,
}

impl Taper {
    /// Times and frequencies matter most at their low end, so they are given more of the travel there.
    pub fn of(range: &RangeInclusive<f32>, whole: bool) -> Self {
        let (low, span) = (*range.start(), range.end() - range.start());
        let is_even = whole || low < 0.0 || span <= 2.0;
        Self {
            low,
            span,
            power: if is_even { 1.0 } else { 3.0 },
            notches: if whole { span } else { NOTCHES },
        }
    }

    pub fn notch(self, value: f32) -> f32 {
        (((value - self.low) / self.span).powf(1.0 / self.power) * self.notches).round()
    }

    /// Rounded to three figures, which is all that anyone would write in a table.
    pub fn value(self, notch: f32) -> f32 {
        let exact = self.low + self.span * notch.powf(self.power) / self.notches.powf(self.power);
        format!("{exact:.2e}").parse().unwrap_or(exact)
    }
}
