//! `undercroft export`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::arguments::PackArgs;
use crate::{PAGE, files};

/// Where a page keeps the pack that it opens on.
const PACK_CARRIER: &str = r#"<script id="pack" type="text/plain">"#;

const EXAMPLES: &str = "\
Examples:
  undercroft export undercroft.html
  undercroft export my-game.html --pack my-pack
  undercroft export - | gzip > undercroft.html.gz";

/// Write all the games as one HTML file that needs no server
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write, or - for standard output
    file: PathBuf,
    #[command(flatten)]
    pack: PackArgs,
}

pub fn run(Args { file, pack }: Args, out: &mut dyn Write) -> Result<()> {
    let page = match pack.open()?.and_then(|examined| examined.game.pack()) {
        Some(pack) => PAGE.replacen(
            PACK_CARRIER,
            &format!("{PACK_CARRIER}{}", pack.to_code()?),
            1,
        ),
        None => PAGE.to_owned(),
    };
    if file.as_os_str() == "-" {
        return Ok(out.write_all(page.as_bytes())?);
    }
    files::write(&file, &page)?;
    let (path, kilobytes) = (file.display(), page.len().div_ceil(1000));
    writeln!(
        out,
        "Wrote {path} ({kilobytes} kB). Open it in a browser to play."
    )?;
    Ok(())
}
