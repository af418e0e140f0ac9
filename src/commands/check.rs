//! `undercroft check`

use std::io::Write;

use anyhow::{Result, bail};

const DETAILS: &str = "\
Every entry of every table must be reachable and have a sprite and a description, every reference must be
defined, and sprites and music must keep the look and sound rules. Exits with 1 after listing any faults.

Examples:
  undercroft check";

/// Check the tables of every edition, and all sprites and sounds
#[derive(clap::Args)]
#[command(after_help = DETAILS)]
pub struct Args {}

pub fn run(_: Args, out: &mut dyn Write) -> Result<()> {
    let faults = catalog::check();
    if !faults.is_empty() {
        // The verdict must reach the exit status even if nobody reads the list.
        writeln!(out, "{}", faults.join("\n")).ok();
        bail!("the content checks failed; faults: {}", faults.len());
    }
    for game in catalog::GAMES {
        let about = game.about();
        let (pages, achievements) = (game.codex().len(), about.achievements.len());
        writeln!(
            out,
            "ok  {:<8} {pages} codex entries, {achievements} achievements",
            about.id
        )?;
    }
    let sprites = catalog::sprites()?.sprites().count();
    writeln!(out, "ok  art      {sprites} sprites")?;
    let bank = catalog::sounds()?;
    let (scores, effects) = (bank.scores().count(), bank.effects().count());
    writeln!(out, "ok  sound    {scores} scores, {effects} effects")?;
    Ok(())
}
