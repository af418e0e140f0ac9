//! Exact time, counted in cycles.

use std::fmt;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use super::PatternError;

/// A fraction in its lowest terms. Arithmetic that would overflow is an error, never a rounded answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fraction(Ratio<i128>);

type Exact<T = Fraction> = Result<T, PatternError>;

fn exact(result: Option<Ratio<i128>>) -> Exact {
    result.map(Fraction).ok_or(PatternError::TooIntricate)
}

impl Fraction {
    pub const ZERO: Self = Self::whole(0);
    pub const ONE: Self = Self::whole(1);
    /// A span this long holds few events, however dense the pattern.
    pub(super) const INSTANT: Self = Self(Ratio::new_raw(1, 4096));

    pub const fn whole(number: i128) -> Self {
        Self(Ratio::new_raw(number, 1))
    }

    /// Reads a decimal such as `3`, `-1.25` or `.5`.
    pub fn from_decimal(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        let (units, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = format!("{units}{decimals}");
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let size: i128 = digits.parse().ok()?;
        let scale = 10_i128.checked_pow(decimals.len().try_into().ok()?)?;
        let numerator = if text.starts_with('-') { -size } else { size };
        Some(Self(Ratio::new(numerator, scale)))
    }

    pub fn numerator(self) -> i128 {
        *self.0.numer()
    }

    pub fn denominator(self) -> i128 {
        *self.0.denom()
    }

    pub fn is_whole(self) -> bool {
        self.denominator() == 1
    }

    pub fn floor(self) -> i128 {
        self.numerator().div_euclid(self.denominator())
    }

    pub fn ceil(self) -> i128 {
        self.floor() + i128::from(!self.is_whole())
    }

    pub fn to_f64(self) -> f64 {
        self.numerator() as f64 / self.denominator() as f64
    }

    pub fn plus(self, other: Self) -> Exact {
        exact(self.0.checked_add(&other.0))
    }

    pub fn minus(self, other: Self) -> Exact {
        exact(self.0.checked_sub(&other.0))
    }

    pub fn times(self, other: Self) -> Exact {
        exact(self.0.checked_mul(&other.0))
    }

    pub fn over(self, other: Self) -> Exact {
        exact(self.0.checked_div(&other.0))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The time from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub start: Fraction,
    pub end: Fraction,
}

impl Span {
    pub fn cycle(number: i128) -> Self {
        Self {
            start: Fraction::whole(number),
            end: Fraction::whole(number + 1),
        }
    }

    /// The numbers of the cycles that this span touches.
    pub fn cycles(self) -> std::ops::Range<i128> {
        self.start.floor()..self.end.ceil()
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let start = self.start.max(other.start);
        let end = self.end.min(other.end);
        (start < end).then_some(Self { start, end })
    }

    pub fn map(self, change: impl Fn(Fraction) -> Exact) -> Exact<Self> {
        Ok(Self {
            start: change(self.start)?,
            end: change(self.end)?,
        })
    }
}
