//! Exhaustive enumeration, in shards.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::candidates::{Shard, Square};
use super::judge::{Judge, Verdict};
use super::sieve::Sieve;
use super::store::{Harvest, Store};
use super::{Find, GenerateError, Progress, SIZES};
use crate::SIZE;

/// How many shards the 6×6 boards with 0, 1 and 2 walls are cut into. Primes, so that each shard is an even sample.
pub(super) const SHARDS_BY_WALLS: [u32; 3] = [4_093, 16_381, 65_521];
const SHARDS_OF_SMALL_BOARDS: u32 = 31;
const STOCKS_PER_TASK: usize = 16;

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
        add_lengths(
            &mut self.by_length,
            harvest.finds.iter().map(|find| find.moves),
        );
    }
}

fn add_lengths(by_length: &mut Vec<u64>, lengths: impl Iterator<Item = u32>) {
    for index in lengths.filter_map(|moves| (moves as usize).checked_sub(1)) {
        by_length.resize(by_length.len().max(index + 1), 0);
        by_length[index] += 1;
    }
}

/// What [`count`] gives as [`Census::by_length`], several times as fast: it leaves most clusters unexplored.
///
/// # Errors
/// The size is not among [`SIZES`], or the store fails.
pub fn count_interesting(
    size: u8,
    store: &Store,
    progress: Progress,
) -> Result<Vec<u64>, GenerateError> {
    if !SIZES.contains(&size) {
        return Err(GenerateError::UnsupportedSize(size));
    }
    let square = Square::new(size);
    let stocks = square.stocks();
    let tally = Tally::new(stocks as u64, progress);
    let run = |sieve: &mut Sieve, stock: usize| {
        let sift = || Harvest {
            finds: sieve.sift(&square.solved_with(stock)),
            ..Harvest::default()
        };
        let harvest = store.recall_or(&format!("size{size}-rows{stock}of{stocks}"), sift)?;
        tally.count_one();
        Ok(harvest
            .finds
            .iter()
            .map(|Find { moves, .. }| *moves)
            .collect())
    };
    let shards = (0..stocks).into_par_iter().with_max_len(STOCKS_PER_TASK);
    let lengths: Vec<Vec<u32>> = shards
        .map_init(Sieve::default, run)
        .collect::<Result<_, GenerateError>>()?;
    let mut by_length = Vec::new();
    add_lengths(&mut by_length, lengths.into_iter().flatten());
    Ok(by_length)
}

/// Counts the clusters and the interesting puzzles without walls on a board of `size` by `size` cells.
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
