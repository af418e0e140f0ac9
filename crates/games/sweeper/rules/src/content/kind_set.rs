//! Sets of kinds, as bits: the deducer keeps one for every tile.

use std::ops::{BitAnd, BitOr, Sub};

use super::kind::Kind;

/// A bit for each position in the table. [`Kinds::members`](super::Kinds::members) lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KindSet(u128);

impl KindSet {
    pub const CAPACITY: usize = 128;
    pub const EMPTY: Self = Self(0);

    pub fn of(kind: Kind) -> Self {
        Self::of_index(kind.index())
    }

    pub fn contains(self, kind: Kind) -> bool {
        self.meets(Self::of(kind))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn of_index(index: usize) -> Self {
        Self(1 << index)
    }

    /// The position of its member, if it has just one.
    pub(crate) fn only_index(self) -> Option<usize> {
        let is_single = self.0 != 0 && self.0 & (self.0 - 1) == 0;
        is_single.then(|| self.0.trailing_zeros() as usize)
    }

    /// The positions of its members, in order.
    pub(crate) fn indices(self) -> impl Iterator<Item = usize> {
        // A word at a time is much quicker, and the upper one is seldom used.
        let (mut word, mut upper, mut base) = (self.0 as u64, (self.0 >> 64) as u64, 0);
        std::iter::from_fn(move || {
            if word == 0 {
                (word, base) = (std::mem::take(&mut upper), 64);
            }
            let index = (word != 0).then(|| base + word.trailing_zeros() as usize)?;
            word &= word - 1;
            Some(index)
        })
    }
}

impl BitAnd for KindSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for KindSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for KindSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Kind> for KindSet {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        let sets = kinds.into_iter().map(Self::of);
        sets.fold(Self::EMPTY, BitOr::bitor)
    }
}
