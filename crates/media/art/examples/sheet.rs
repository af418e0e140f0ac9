//! Draws a contact sheet of sprite files, and lists the look rules that they break.
//!
//! `cargo run -p undercroft-art --example sheet -- OUT.png [--no-labels] FILE.ron...`

use std::{env, fs};

use anyhow::{Context, Result, bail};
use art::{COMMON, ContactSheet, Palette, Sheet};

fn main() -> Result<()> {
    let (flags, paths): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|word| word == "--no-labels");
    let Some((out, paths)) = paths.split_first().filter(|(_, paths)| !paths.is_empty()) else {
        bail!("usage: sheet OUT.png [--no-labels] FILE.ron...");
    };
    let read =
        |path: &String| fs::read_to_string(path).with_context(|| format!("cannot read {path}"));
    let texts = paths.iter().map(read).collect::<Result<Vec<_>>>()?;
    let mut files: Vec<&str> = texts.iter().map(String::as_str).collect();

    // A game's sprites may be made from the common ones, which are then compiled but not shown.
    let wants_common = texts.iter().any(|text| text.contains("id: \"ui."));
    if !wants_common {
        files.extend(COMMON);
    }
    let sheet = Sheet::parse(&files)?;
    let samplers = sheet.samplers();
    let shown = sheet
        .sprites()
        .chain(&samplers)
        .filter(|sprite| wants_common || !sprite.id.starts_with("ui."));
    let contact = if flags.is_empty() {
        ContactSheet::labelled(shown)
    } else {
        ContactSheet::numbered(shown)
    };
    fs::write(out, contact.png(&Palette::default())?)
        .with_context(|| format!("cannot write {out}"))?;

    for problem in sheet.check() {
        eprintln!("{problem}");
    }
    Ok(())
}
