//! `undercroft scores import`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use engine::text::counted;
use rayon::prelude::*;
use server::Admin;
use server::backup::{self, Line, MAX_LINE_BYTES};
use server::store::{Item, StoreAddress};
use tempfile::NamedTempFile;

use crate::input::{self, Lines};
use crate::progress;

const BATCH: usize = 500;

const EXAMPLES: &str = "\
Each player keeps their better row. The whole file is checked first, so a bad one changes nothing.

Examples:
  undercroft scores import backup.jsonl
  undercroft scores export | undercroft scores import - --store redis://127.0.0.1 --trust";

/// Merge a backup into the leaderboards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file from `scores export`, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Believe the file's scores, rather than replay its runs
    #[arg(long)]
    trust: bool,
}

/// Items, each after the number of its line.
type Batch = Vec<(usize, Item)>;

pub fn run(args: Args, address: &StoreAddress, out: &mut dyn Write) -> Result<()> {
    let is_piped = args.file.as_os_str() == "-";
    let copy = if is_piped || !args.file.is_file() {
        Some(spool(&args.file)?)
    } else {
        None
    };
    let path = copy.as_ref().map_or(&*args.file, NamedTempFile::path);
    let runs = check(path, args.trust).with_context(|| {
        let name = is_piped.then_some("standard input".as_ref());
        let name: &Path = name.unwrap_or(&args.file);
        format!("nothing was imported from {}", name.display())
    })?;

    let admin = Admin::open(address)?;
    let mut placed = 0;
    let imported = read_batches(path, |batch| {
        placed += admin.import(batch.into_iter().map(|(_, item)| item).collect())?;
        Ok(())
    });
    imported.context("the import stopped part way, and can safely be run again")?;
    let runs = counted(runs, "run");
    Ok(writeln!(
        out,
        "Read {runs}, of which {placed} gained a row."
    )?)
}

/// A pipe cannot be read twice, and a backup may be larger than memory.
fn spool(source: &Path) -> Result<NamedTempFile> {
    let mut text = input::open(source)?;
    let mut copy = NamedTempFile::new().context("cannot make a temporary file")?;
    io::copy(&mut text, &mut copy).context("cannot copy the input to a temporary file")?;
    Ok(copy)
}

/// Counts the runs.
fn check(path: &Path, trust: bool) -> Result<u64> {
    let bar = progress::bar(path.metadata()?.len()).with_message("Checking");
    let mut runs = 0;
    read_batches(path, |batch| {
        let fault = |(number, item): &(usize, Item)| {
            let verified = backup::verify(catalog::GAMES, item);
            verified.with_context(|| format!("line {number}")).err()
        };
        if !trust && let Some(error) = batch.par_iter().find_map_first(fault) {
            return Err(error);
        }
        for (_, item) in &batch {
            if let Item::Run(run, _) = item {
                runs += 1;
                bar.inc(run.code.len() as u64);
            }
        }
        Ok(())
    })?;
    Ok(runs)
}

/// Several backups may be joined in one file.
fn read_batches(path: &Path, mut take: impl FnMut(Batch) -> Result<()>) -> Result<()> {
    let (mut is_within, mut is_empty) = (false, true);
    let mut batch = Batch::new();
    for (text, number) in Lines::with_limit(input::open(path)?, MAX_LINE_BYTES).zip(1..) {
        let location = || format!("line {number}");
        let text = text?.with_context(location)?;
        if text.is_empty() {
            continue;
        }
        is_empty = false;
        match (Line::parse(&text).with_context(location)?, is_within) {
            (Line::Start, false) => is_within = true,
            (Line::Item(item), true) => batch.push((number, item)),
            (Line::End, true) => is_within = false,
            (Line::Start, true) => bail!("line {number}: the backup before this one is cut short"),
            (_, false) => bail!("line {number}: a backup must begin with its `start` line"),
        }
        if batch.len() == BATCH {
            take(std::mem::take(&mut batch))?;
        }
    }
    if is_empty {
        bail!("it is empty");
    } else if is_within {
        bail!("it is cut short: its `end` line is missing");
    }
    take(batch)
}
