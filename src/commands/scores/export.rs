//! `undercroft scores export`

use std::fs;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use engine::text::counted;
use server::Admin;
use server::backup::Line;
use server::store::{Item, StoreAddress};

use crate::exit::Usage;
use crate::files;

const EXAMPLES: &str = "\
Examples:
  undercroft scores export backup.jsonl
  undercroft scores export --store redis://127.0.0.1 | gzip > backup.jsonl.gz";

/// Write the rows, their runs, the bans and the contests as lines of JSON
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write, or - for standard output
    #[arg(default_value = "-")]
    file: PathBuf,
}

pub fn run(Args { file }: Args, address: &StoreAddress, out: &mut dyn Write) -> Result<()> {
    let admin = super::existing(address)?;
    if file.as_os_str() == "-" {
        return write(&admin, out).map(drop);
    }
    let target = fs::canonicalize(&file).unwrap_or_else(|_| file.clone());
    if matches!(address, StoreAddress::Sqlite(path) if fs::canonicalize(path)? == target) {
        return Err(Usage("that file is the store itself: export to another".to_owned()).into());
    }
    let path = file.display();
    let runs = files::replace(&target, |file| write(&admin, file));
    let runs = runs.with_context(|| format!("cannot export to {path}"))?;
    Ok(writeln!(out, "Wrote {} to {path}.", counted(runs, "run"))?)
}

/// Counts the runs.
fn write(admin: &Admin, out: &mut dyn Write) -> Result<u64> {
    let mut out = BufWriter::new(out);
    let mut runs = 0;
    writeln!(out, "{}", Line::Start.into_text())?;
    admin.export(|item| {
        runs += u64::from(matches!(item, Item::Run(..)));
        anyhow::Ok(writeln!(out, "{}", Line::Item(item).into_text())?)
    })?;
    writeln!(out, "{}", Line::End.into_text())?;
    out.flush()?;
    Ok(runs)
}
