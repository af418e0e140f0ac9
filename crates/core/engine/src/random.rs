//! Random streams. Only the generator is borrowed: a library's sampling may change between versions.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The stream selector that the PCG reference uses by default.
const SEQUENCE: u64 = 0x0a02_bdbf_7bb3_c0a7;

/// A sequence of random numbers, from [`Seed::stream`](crate::Seed::stream).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream(Pcg32);

impl Stream {
    pub(crate) fn new(state: u64) -> Self {
        Self(Pcg32::new(state, SEQUENCE))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        u64::from(self.0.next_u32()) << 32 | u64::from(self.0.next_u32())
    }

    /// Uniform in `0..bound`, by Lemire's method.
    ///
    /// # Panics
    /// If `bound` is zero.
    pub fn below(&mut self, bound: u32) -> u32 {
        assert!(bound > 0, "nothing is below zero");
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Uniform in the range. A pack may write one backwards, which gives its first number.
    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (least, most) = range.into_inner();
        let offset = match most.max(least).abs_diff(least).checked_add(1) {
            Some(span) => self.below(span),
            None => self.0.next_u32(),
        };
        least.wrapping_add_unsigned(offset)
    }

    /// True `percent` times in a hundred.
    pub fn percent(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// Uniform in `0..length`, and the same on 32 and 64 bits.
    pub fn index(&mut self, length: usize) -> usize {
        let bound = u32::try_from(length).expect("a list to draw from fits 32 bits");
        self.below(bound) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() {
            return None;
        }
        Some(&items[self.index(items.len())])
    }

    /// Picks in proportion to `weight`; `None` if all weights are zero.
    pub fn pick_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        weight: impl Fn(&T) -> u32,
    ) -> Option<&'a T> {
        let total: u32 = items.iter().map(&weight).sum();
        if total == 0 {
            return None;
        }
        let ticket = self.below(total);
        let mut passed = 0;
        items.iter().find(|item| {
            passed += weight(item);
            ticket < passed
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
