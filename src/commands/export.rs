//! `undercroft export`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use server::Site;

use crate::arguments::PackArgs;
use crate::remote::Remote;
use crate::{PAGE, files};

/// Where a page keeps the pack that it opens on.
const PACK_CARRIER: &str = r#"<script id="pack" type="text/plain">"#;

const EXAMPLES: &str = "\
Examples:
  undercroft export undercroft.html
  undercroft export my-game.html --pack my-pack
  undercroft export --site public --server https://scores.example.org
  undercroft export - | gzip > undercroft.html.gz";

/// Write all the games as one HTML file that needs no server, or as a site
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write, or - for standard output
    #[arg(required_unless_present = "site", conflicts_with = "site")]
    file: Option<PathBuf>,
    /// Write a folder for any static host instead. It installs to a home screen, and works offline
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The server that the site is to use for leaderboards, contests and races
    #[arg(long, value_name = "URL", requires = "site", conflicts_with = "file")]
    server: Option<Remote>,
    /// Where the site will be, which most link previews need to find their picture
    #[arg(long, value_name = "URL", requires = "site", conflicts_with = "file")]
    url: Option<Remote>,
    #[command(flatten)]
    pack: PackArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let page = match args.pack.open()?.and_then(|examined| examined.game.pack()) {
        Some(pack) => PAGE.replacen(
            PACK_CARRIER,
            &format!("{PACK_CARRIER}{}", pack.to_code()?),
            1,
        ),
        None => PAGE.to_owned(),
    };
    if let Some(folder) = &args.site {
        return write_site(folder, &page, &args, out);
    }
    let file = args.file.unwrap_or_default();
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

/// Each file is replaced at once, as the folder may be in service.
fn write_site(folder: &Path, html: &str, args: &Args, out: &mut dyn Write) -> Result<()> {
    let index = folder.join("index.html");
    let is_ours =
        |page: Vec<u8>| String::from_utf8_lossy(&page).contains("<title>Undercroft</title>");
    let is_free = fs::read(&index).map_or(true, is_ours);
    ensure!(
        is_free,
        "{} is another site's page, so nothing was written",
        index.display()
    );
    let site = Site {
        html,
        games: catalog::GAMES,
        sprites: &catalog::sprites()?,
        server: args.server.as_ref().map(Remote::url),
        address: args.url.as_ref().map(Remote::url),
    };
    files::make_folder(folder)?;
    for (name, bytes) in site.files() {
        let path = folder.join(name);
        // A new file then has the usual permissions, and not those of a draft.
        files::check_writable(&path)?;
        let written = files::replace(&path, |file| Ok(file.write_all(&bytes)?));
        written.with_context(|| files::cannot_write(&path))?;
    }
    Ok(writeln!(
        out,
        "Wrote the site in {}. Put it on any host that has HTTPS.",
        folder.display()
    )?)
}
