//! `undercroft boards`

mod chart;
mod generate;
mod list;

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use rush::Library;
use rush::generate::{Rigour, audit};

use crate::arguments::ThreadArgs;
use crate::{files, progress};

const EXAMPLES: &str = "\
Examples:
  undercroft boards list --moves 10..15 --walls 0 --tag back-up --limit 5
  undercroft boards list --tag ice --limit 5
  undercroft boards check
  undercroft boards count --size 5
  undercroft boards build --out library.bin";

/// List, check, count or build the library of sliding-block boards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    List(list::Args),
    Check(CheckArgs),
    Chart(ChartArgs),
    Count(generate::CountArgs),
    Build(generate::BuildArgs),
}

/// Solve every board again, and verify its length, its tags, and that its special stones matter
#[derive(clap::Args)]
struct CheckArgs {
    /// Also prove each board the hardest of a cluster of its own, and each plain one minimal
    #[arg(long)]
    clusters: bool,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    threads: ThreadArgs,
}

/// Draw the library's spread of lengths, walls and crowding
#[derive(clap::Args)]
struct ChartArgs {
    /// Where to write the chart
    #[arg(value_name = "FILE.svg")]
    file: PathBuf,
    #[command(flatten)]
    source: Source,
}

#[derive(Clone, clap::Args)]
struct Source {
    /// Use a file from `boards build`, not the embedded library
    #[arg(long, value_name = "FILE")]
    library: Option<PathBuf>,
    /// Use the embedded library of special boards
    #[arg(long, conflicts_with = "library")]
    special: bool,
}

impl Source {
    fn with<T>(&self, work: impl FnOnce(&Library) -> Result<T>) -> Result<T> {
        let Some(path) = &self.library else {
            return work(if self.special {
                Library::special()
            } else {
                Library::embedded()
            });
        };
        let cannot_read = || format!("cannot read {}", path.display());
        let bytes = fs::read(path).with_context(cannot_read)?;
        work(&Library::from_bytes(&bytes).with_context(cannot_read)?)
    }
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    match args.action {
        Action::List(args) => list::run(&args, out),
        Action::Check(args) => args.source.with(|library| check(library, &args, out)),
        Action::Chart(args) => files::write(&args.file, args.source.with(chart::spread)?),
        Action::Count(args) => generate::count(&args, out),
        Action::Build(args) => generate::build(&args, out),
    }
}

fn check(library: &Library, args: &CheckArgs, out: &mut dyn Write) -> Result<()> {
    let rigour = if args.clusters {
        Rigour::Clusters
    } else {
        Rigour::Labels
    };
    let bar = progress::bar(library.len().into()).with_message("checking");
    let flaws = args
        .threads
        .pool()?
        .install(|| audit(library, rigour, || bar.inc(1)));
    drop(bar);
    if !flaws.is_empty() {
        for (board, flaw) in &flaws {
            // The verdict must reach the exit status even if nobody reads the list.
            writeln!(out, "{board}: {flaw}").ok();
        }
        bail!("{} of {} boards are wrong", flaws.len(), library.len());
    }
    Ok(writeln!(out, "ok  {}", summary(library))?)
}

/// Such as "130000 boards of 2 to 60 moves".
fn summary(library: &Library) -> String {
    let ends = library
        .get(0)
        .zip(library.get(library.len().saturating_sub(1)));
    match ends {
        Some((shortest, longest)) => format!(
            "{} boards of {} to {} moves",
            library.len(),
            shortest.moves,
            longest.moves
        ),
        None => "no boards".to_owned(),
    }
}
