//! The numbers in which chances are worked out: whole ones for the rules, and floats for the view.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Sub};

/// A number from 0 to 1.
pub trait Chance:
    Copy
    + PartialOrd
    + Add<Output = Self>
    + AddAssign
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Sum
{
    const ZERO: Self;
    const ONE: Self;
    /// Wounds are counted until the chance that the fight goes on is below this.
    const TAIL: Self;
    /// Smaller chances are dropped, which keeps long fights quick.
    const NEGLIGIBLE: Self;

    fn ratio(ways: u32, of: u32) -> Self;
}

/// Fixed point, which is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Fixed(u64);

const BITS: u32 = 31;
const UNIT: u64 = 1 << BITS;
/// A millionth, which is more than rounding loses. Without it an exact half might fall short.
const SLACK: u64 = UNIT / 1_000_000;

impl Fixed {
    /// Rounded down.
    pub fn out_of(self, whole: u32) -> u32 {
        (((self.0 + SLACK).min(UNIT) * u64::from(whole)) >> BITS) as u32
    }
}

impl Chance for Fixed {
    const ZERO: Self = Self(0);
    const ONE: Self = Self(UNIT);
    const TAIL: Self = Self(UNIT / 10_000_000);
    const NEGLIGIBLE: Self = Self(0);

    fn ratio(ways: u32, of: u32) -> Self {
        Self(ways.into()) / Self(of.into())
    }
}

impl Add for Fixed {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// Rounding may make a difference fall just below zero.
impl Sub for Fixed {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul for Fixed {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        // Both fit in 32 bits, and saying so lets the products be vectorised.
        let [one, other] = [self, other].map(|chance| u64::from(chance.0 as u32));
        Self((one * other + UNIT / 2) >> BITS)
    }
}

impl Div for Fixed {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self((self.0 * UNIT + other.0 / 2) / other.0)
    }
}

impl Sum for Fixed {
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        chances.fold(Self::ZERO, Add::add)
    }
}
