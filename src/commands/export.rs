//! `undercroft export`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::{PAGE, files};

const EXAMPLES: &str = "\
Examples:
  undercroft export undercroft.html
  undercroft export - | gzip > undercroft.html.gz";

/// Write all the games as one HTML file that needs no server
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write, or - for standard output
    file: PathBuf,
}

pub fn run(Args { file }: Args, out: &mut dyn Write) -> Result<()> {
    if file.as_os_str() == "-" {
        return Ok(out.write_all(PAGE.as_bytes())?);
    }
    files::write(&file, PAGE)?;
    let (path, kilobytes) = (file.display(), PAGE.len().div_ceil(1000));
    writeln!(
        out,
        "Wrote {path} ({kilobytes} kB). Open it in a browser to play."
    )?;
    Ok(())
}
