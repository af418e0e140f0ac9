//! The scan that answers a filter.

use std::ops::Range;

use super::filter::{self, Filter, TRAIT_BITS};
use super::format::Shelf;

const WORDS: usize = TRAIT_BITS as usize / 32;

/// How many shelves are summed at once while looking for one match.
const STRIDE: usize = 256;

/// What a filter tests about each shelf, as columns of 32-bit words, which even plain SSE2 scans four at a time.
pub(super) struct Index {
    traits: [Vec<u32>; WORDS],
    counts: Vec<u32>,
}

impl Index {
    pub fn of(shelves: &[Shelf]) -> Self {
        let traits: Vec<_> = shelves
            .iter()
            .map(|shelf| words(filter::traits(shelf.label)))
            .collect();
        Self {
            traits: std::array::from_fn(|word| traits.iter().map(|words| words[word]).collect()),
            counts: shelves.iter().map(|shelf| shelf.count).collect(),
        }
    }

    /// The number of matches on each of `shelves`: all its puzzles or none.
    pub fn matches(&self, shelves: Range<usize>, filter: Filter) -> impl Iterator<Item = u32> {
        let refused = words(filter.refused);
        let [low, middle, high] = self
            .traits
            .each_ref()
            .map(|column| &column[shelves.clone()]);
        let rows = self.counts[shelves].iter().zip(low).zip(middle).zip(high);
        rows.map(move |(((&count, low), middle), high)| {
            let objections = low & refused[0] | middle & refused[1] | high & refused[2];
            if objections == 0 { count } else { 0 }
        })
    }

    /// The shelf of one match, and its place on that shelf. `choose` says which, given how many there are.
    pub fn locate(
        &self,
        shelves: Range<usize>,
        filter: Filter,
        choose: impl FnOnce(u32) -> Option<u32>,
    ) -> Option<(usize, u32)> {
        let stretch = |number: usize| {
            let start = shelves.start + number * STRIDE;
            start..shelves.end.min(start + STRIDE)
        };
        let totals: Vec<u32> = (0..shelves.len().div_ceil(STRIDE))
            .map(|number| self.matches(stretch(number), filter).sum())
            .collect();
        let index = choose(totals.iter().sum())?;
        let (number, index) = find_among(totals.into_iter(), index)?;
        let (offset, index) = find_among(self.matches(stretch(number), filter), index)?;
        Some((stretch(number).start + offset, index))
    }
}

fn words(bits: u128) -> [u32; WORDS] {
    std::array::from_fn(|word| (bits >> (32 * word)) as u32)
}

/// Which of some groups of these sizes holds item `index`, and where in that group it is.
fn find_among(sizes: impl Iterator<Item = u32>, mut index: u32) -> Option<(usize, u32)> {
    for (group, size) in sizes.enumerate() {
        if index < size {
            return Some((group, index));
        }
        index -= size;
    }
    None
}
