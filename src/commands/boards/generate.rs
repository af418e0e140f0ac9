//! `undercroft boards count` and `undercroft boards build`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rush::generate::{self, GenerateError, Plan, Progress, SpecialPlan, Store};
use rush::{Library, SIZE};

use super::summary;
use crate::arguments::ThreadArgs;
use crate::{files, progress};

const DEFAULT_WORK_FOLDER: &str = "boards-shards";

const COUNT_DETAILS: &str = "\
An interesting puzzle is the hardest position of a solvable cluster, from which no piece can be taken without
changing its fewest moves. Prints their total, then `MOVES COUNT` for each length. Size 5 takes a moment. Size 6 takes
about 13 minutes of one core; stop it at any time, and the same command goes on from there.

Examples:
  undercroft boards count --size 5";

const BUILD_DETAILS: &str = "\
Enumerates some shards of the 6x6 boards with 0, 1 and 2 walls, grows more puzzles from those by a seeded search, and
keeps an even spread. The defaults give the embedded library, in about ten minutes of one core. Stop it at any time:
the same command goes on from there, and so does one with more rounds.

With --special, it changes the embedded boards until ice, a ratchet, a yoke or a plate matters. The defaults give the
embedded special library, in about five minutes.

Examples:
  undercroft boards build --out crates/core/rush/data/library.bin
  undercroft boards build --special --out crates/core/rush/data/special.bin
  undercroft boards build --shards 1 --rounds 2 --out small.bin";

/// Count the interesting puzzles without walls
#[derive(clap::Args)]
#[command(after_help = COUNT_DETAILS)]
pub struct CountArgs {
    /// Cells along a side of the board, from 3 to 6
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=6))]
    size: u8,
    #[command(flatten)]
    work: Work,
}

/// Build a library of boards
#[derive(clap::Args)]
#[command(after_help = BUILD_DETAILS)]
pub struct BuildArgs {
    /// Where to write the library
    #[arg(long, value_name = "FILE", default_value = "library.bin")]
    out: PathBuf,
    /// Build boards with special stones
    #[arg(long, conflicts_with_all = ["shards", "rounds"])]
    special: bool,
    /// Shards to enumerate for each number of walls; 65521 is every board
    #[arg(long, value_name = "N", default_value_t = Plan::default().shards)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    shards: u32,
    /// Rounds of search, of 8,000 tries each
    #[arg(long, value_name = "N", default_value_t = Plan::default().rounds)]
    rounds: u32,
    /// The seed of the search
    #[arg(long, value_name = "N", default_value_t = Plan::default().seed)]
    seed: u64,
    /// The most boards to keep [default: 130000]; with --special, of each kind and of mixed kinds [default: 3000]
    #[arg(long, value_name = "N")]
    boards: Option<u32>,
    #[command(flatten)]
    work: Work,
}

#[derive(clap::Args)]
struct Work {
    /// Keep finished shards in this folder, and reuse those that are there [default for 6x6: boards-shards]
    #[arg(long = "work", value_name = "DIR")]
    folder: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Work {
    fn run<T: Send>(
        &self,
        size: u8,
        job: impl FnOnce(&Store, Progress) -> Result<T, GenerateError> + Send,
    ) -> Result<T> {
        let default = (size == SIZE).then_some(Path::new(DEFAULT_WORK_FOLDER));
        let store = self
            .folder
            .as_deref()
            .or(default)
            .map_or(Ok(Store::NONE), Store::open)?;
        let bar = progress::bar(0).with_message("shards");
        let show = |done, total| {
            bar.set_length(total);
            bar.set_position(done);
        };
        Ok(self.threads.pool()?.install(|| job(&store, &show))?)
    }
}

pub fn count(args: &CountArgs, out: &mut dyn Write) -> Result<()> {
    let by_length = args.work.run(args.size, |store, progress| {
        generate::count_interesting(args.size, store, progress)
    })?;
    writeln!(out, "{}", by_length.iter().sum::<u64>())?;
    for (moves, count) in (1..).zip(by_length) {
        writeln!(out, "{moves} {count}")?;
    }
    Ok(())
}

pub fn build(args: &BuildArgs, out: &mut dyn Write) -> Result<()> {
    files::check_writable(&args.out)?;
    let built = args.work.run(SIZE, |store, progress| {
        if args.special {
            let plan = SpecialPlan {
                seed: args.seed,
                boards: args.boards.unwrap_or(SpecialPlan::default().boards),
            };
            return generate::build_special(plan, store, progress);
        }
        let plan = Plan {
            shards: args.shards,
            rounds: args.rounds,
            seed: args.seed,
            boards: args.boards.unwrap_or(Plan::default().boards),
        };
        generate::build(plan, store, progress)
    })?;
    files::write(&args.out, &built.bytes)?;
    let kept = summary(&Library::from_bytes(&built.bytes)?);
    let (path, size) = (args.out.display(), built.bytes.len());
    Ok(writeln!(
        out,
        "{path}: {kept}, of {} found; {size} bytes",
        built.found
    )?)
}
