//! Finding puzzles: exhaustive enumeration, a seeded search, and the choice of a library from what they find.
//!
//! An *interesting* puzzle is the hardest position of a solvable cluster, and is *minimal*: taking away any piece or
//! wall changes its fewest moves. Work runs on the current `rayon` pool, and its result does not depend on the number
//! of threads. This module is absent on WebAssembly.

mod audit;
mod build;
mod candidates;
mod census;
mod collection;
mod judge;
mod mutation;
mod relevance;
mod sieve;
mod special;
mod store;

pub use audit::{Flaw, Rigour, audit};
pub use build::{Built, Plan, build};
pub use census::{Census, count, count_interesting};
pub use special::{SpecialPlan, build_special};
pub use store::Store;

use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::{Board, LibraryError};

/// The sizes of board that [`count`] accepts.
pub const SIZES: RangeInclusive<u8> = 3..=6;

/// Why generation stopped.
#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    /// The size is outside [`SIZES`].
    #[error("cannot enumerate boards of size {0}: the sizes are 3 to 6")]
    UnsupportedSize(u8),
    /// A shard or its folder cannot be read or written.
    #[error("cannot use {}", path.display())]
    Store {
        /// The file or folder.
        path: PathBuf,
        /// The cause.
        source: io::Error,
    },
    /// A saved shard is not as it was written.
    #[error("the saved shard {} is damaged: delete it, and it will be done again", .0.display())]
    DamagedShard(PathBuf),
    /// The puzzles cannot be packed.
    #[error(transparent)]
    Pack(#[from] LibraryError),
}

/// An interesting puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Find {
    moves: u32,
    board: Board,
}

/// Told how many shards are done, and how many there are in all, after each one.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);
