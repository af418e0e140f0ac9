//! `undercroft art`

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use art::{ContactSheet, Sprite};
use engine::BadOptions;

use crate::arguments::PackArgs;
use crate::files;

const EXAMPLES: &str = "\
Examples:
  undercroft art --out sheets
  undercroft art --out sheets --only crypt --no-labels";

/// Draw a labelled contact sheet of all sprites, as SVG and PNG
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder for sprites.svg and sprites.png; made if it is missing
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Only one game's sprites, `ui` for the common ones, or `pack` for the pack's own
    #[arg(long, value_name = "GAME")]
    only: Option<String>,
    /// Number the sprites instead, to test whether each can be named by its look
    #[arg(long)]
    no_labels: bool,
    #[command(flatten)]
    pack: PackArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let media = args
        .pack
        .open()?
        .map(|pack| pack.media.clone())
        .unwrap_or_default();
    let sheet = media.sheet_over(&catalog::sprites()?);
    let samplers = sheet.samplers();
    let mut sprites: Vec<&Sprite> = sheet.sprites().chain(&samplers).collect();
    if let Some(wanted) = &args.only {
        let owners: BTreeSet<&str> = sheet.sprites().map(owner).collect();
        match wanted.to_lowercase().as_str() {
            "pack" => sprites = media.sprites.iter().collect(),
            wanted => sprites.retain(|sprite| owner(sprite) == wanted),
        }
        if sprites.is_empty() {
            return Err(BadOptions::unknown("game", wanted, owners).into());
        }
    }
    let count = sprites.len();
    let contact = if args.no_labels {
        ContactSheet::numbered(sprites)
    } else {
        ContactSheet::labelled(sprites)
    };

    let palette = media.palette;
    let (svg, png) = (args.out.join("sprites.svg"), args.out.join("sprites.png"));
    files::make_folder(&args.out)?;
    files::write(&svg, contact.svg(&palette))?;
    files::write(&png, contact.png(&palette)?)?;
    writeln!(
        out,
        "Drew {count} sprites in {} and {}.",
        svg.display(),
        png.display()
    )?;
    Ok(())
}

fn owner(sprite: &Sprite) -> &str {
    sprite
        .id
        .split_once('.')
        .map_or(&sprite.id, |(owner, _)| owner)
}
