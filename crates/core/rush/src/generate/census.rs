//! Exhaustive enumeration, in shards.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::candidates::{Shard, Square};
use super::judge::{Judge, Verdict};
use super::store::{Harvest, Store};
use super::{GenerateError, Progress, SIZES};
use crate::SIZE;

/// How many shards the 6×6 boards with 0, 1 and 2 walls are cut into. Primes, so that each shard is an even sample.
pub(super) const SHARDS_BY_WALLS: [u32; 3] = [4_093, 16_381, 65_521];
const SHARDS_OF_SMALL_BOARDS: u32 = 31;

/// What there is among the boards of one size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// Boards on which nothing can slide left or up.
    pub candidates: u64,
    /// Clusters.
    pub clusters: u64,
    /// Clusters with a solved position.
    pub solvable: u64,
    /// The number of interesting puzzles of each length, from 1 move up to the longest.
    pub by_length: Vec<u64>,
}

impl Census {
    /// The number of interesting puzzles.
    pub fn interesting(&self) -> u64 {
        self.by_length.iter().sum()
    }

    fn add(&mut self, harvest: &Harvest) {
        self.candidates += harvest.candidates;
        self.clusters += harvest.clusters;
        self.solvable += harvest.solvable;
        for length in harvest
            .finds
            .iter()
            .filter_map(|find| (find.moves as usize).checked_sub(1))
        {
            self.by_length
                .resize(self.by_length.len().max(length + 1), 0);
            self.by_length[length] += 1;
        }
    }
}

/// Counts the interesting puzzles without walls on a board of `size` by `size` cells.
///
/// # Errors
/// The size is not among [`SIZES`], or the store fails.
pub fn count(size: u8, store: &Store, progress: Progress) -> Result<Census, GenerateError> {
    if !SIZES.contains(&size) {
        return Err(GenerateError::UnsupportedSize(size));
    }
    let of = if size == SIZE {
        SHARDS_BY_WALLS[0]
    } else {
        SHARDS_OF_SMALL_BOARDS
    };
    let shards: Vec<Shard> = (0..of)
        .map(|index| Shard {
            walls: 0,
            index,
            of,
        })
        .collect();
    let mut census = Census::default();
    for harvest in enumerate(size, &shards, store, &Tally::new(of.into(), progress))? {
        census.add(&harvest);
    }
    Ok(census)
}

/// Counts finished shards on any thread, and reports each.
pub(super) struct Tally<'a> {
    done: AtomicU64,
    total: u64,
    progress: Progress<'a>,
}

impl<'a> Tally<'a> {
    pub fn new(total: u64, progress: Progress<'a>) -> Self {
        progress(0, total);
        Self {
            done: AtomicU64::new(0),
            total,
            progress,
        }
    }

    pub fn count_one(&self) {
        (self.progress)(self.done.fetch_add(1, Ordering::Relaxed) + 1, self.total);
    }
}

pub(super) fn enumerate(
    size: u8,
    shards: &[Shard],
    store: &Store,
    tally: &Tally,
) -> Result<Vec<Harvest>, GenerateError> {
    let square = Square::new(size);
    let run = |&shard: &Shard| {
        let name = format!(
            "size{size}-walls{}-shard{}of{}",
            shard.walls, shard.index, shard.of
        );
        store
            .recall_or(&name, || harvest(&square, shard))
            .inspect(|_| tally.count_one())
    };
    shards.par_iter().with_max_len(1).map(run).collect()
}

fn harvest(square: &Square, shard: Shard) -> Harvest {
    let mut judge = Judge::default();
    let mut harvest = Harvest::default();
    square.visit(shard, &mut |candidate| {
        let verdict = judge.judge(candidate, square.frame);
        harvest.candidates += 1;
        harvest.clusters += u64::from(!matches!(verdict, Verdict::NotCanonical));
        harvest.solvable += u64::from(matches!(
            verdict,
            Verdict::NotMinimal | Verdict::Interesting(_)
        ));
        if let Verdict::Interesting(find) = verdict {
            harvest.finds.push(find);
        }
    });
    harvest
}
