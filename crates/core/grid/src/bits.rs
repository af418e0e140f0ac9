//! Sets of tiles.

use crate::Point;
use crate::grid::slot;

/// A set of points on a map, at one bit each. Points off the map are never in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BitGrid {
    width: i32,
    height: i32,
    words: Vec<u64>,
}

impl BitGrid {
    pub fn new(width: i32, height: i32) -> Self {
        let words = vec![0; ((width * height) as usize).div_ceil(64)];
        Self {
            width,
            height,
            words,
        }
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        slot(self.width, self.height, point)
            .is_some_and(|bit| self.words[bit / 64] >> (bit % 64) & 1 == 1)
    }

    /// Says whether the point was added.
    #[inline]
    pub fn insert(&mut self, point: Point) -> bool {
        let Some(bit) = slot(self.width, self.height, point) else {
            return false;
        };
        let (word, mask) = (&mut self.words[bit / 64], 1 << (bit % 64));
        let added = *word & mask == 0;
        *word |= mask;
        added
    }

    #[inline]
    pub fn remove(&mut self, point: Point) {
        if let Some(bit) = slot(self.width, self.height, point) {
            self.words[bit / 64] &= !(1 << (bit % 64));
        }
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    pub fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        let words = self.words.iter().zip(0..);
        words.flat_map(|(word, index)| points_of(*word, index, self.width))
    }

    /// Adds all of `other`, a set on the same map, and reports each point that is new.
    pub fn absorb(&mut self, other: &Self, mut added: impl FnMut(Point)) {
        for ((word, theirs), index) in self.words.iter_mut().zip(&other.words).zip(0..) {
            for point in points_of(theirs & !*word, index, self.width) {
                added(point);
            }
            *word |= theirs;
        }
    }
}

#[inline]
fn points_of(mut word: u64, index: i32, width: i32) -> impl Iterator<Item = Point> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let bit = index * 64 + word.trailing_zeros() as i32;
        word &= word - 1;
        Some(Point::new(bit % width, bit / width))
    })
}
