//! `undercroft codex`

use std::io::{self, Write};

use anyhow::Result;
use engine::CodexEntry;
use serde::Serialize;

use crate::arguments::EditionArgs;

const EXAMPLES: &str = "\
Examples:
  undercroft codex crypt
  undercroft codex cards --rules 1 --json";

/// List a game's enemies, rewards and other entries
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    edition: EditionArgs,
    /// Print one line of JSON for each entry
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    id: &'a str,
    kind: &'a str,
    name: &'a str,
    text: &'a str,
    facts: &'a str,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let entries = args.edition.game()?.codex();
    if !args.json {
        return Ok(write_text(&entries, out)?);
    }
    for entry in &entries {
        let line = Line {
            id: &entry.id,
            kind: entry.kind,
            name: &entry.name,
            text: &entry.text,
            facts: &entry.facts,
        };
        writeln!(out, "{}", serde_json::to_string(&line)?)?;
    }
    Ok(())
}

fn write_text(entries: &[CodexEntry], out: &mut dyn Write) -> io::Result<()> {
    let widest = |length: fn(&CodexEntry) -> usize| entries.iter().map(length).max().unwrap_or(0);
    let kind_width = widest(|entry| entry.kind.len());
    let id_width = widest(|entry| entry.id.len());
    for entry in entries {
        let CodexEntry {
            kind,
            id,
            name,
            text,
            ..
        } = entry;
        write!(out, "{kind:<kind_width$}  {id:<id_width$}  {name}: {text}")?;
        match entry.facts.as_str() {
            "" => writeln!(out)?,
            facts => writeln!(out, " ({facts})")?,
        }
    }
    Ok(())
}
