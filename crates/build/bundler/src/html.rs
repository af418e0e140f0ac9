//! Putting style, font, glue and module into the page's template.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use data_encoding::BASE64;

use crate::base116;

const TEMPLATE: &str = "crates/page/web/page.html";
const FONT: &str = "crates/page/ui/font/jersey-25.woff2";
const FONT_LICENCE: &str = "crates/page/ui/font/LICENSE";
/// In cascade order. Each game's screen follows.
const STYLED_CRATES: [&str; 4] = [
    "crates/page/ui",
    "crates/page/shell-web",
    "crates/online/race-web",
    "crates/page/workshop",
];

pub struct Parts<'a> {
    pub glue: &'a str,
    pub decompressor: &'a [u8],
    pub module: &'a [u8],
    /// Zstandard's level.
    pub compression: i32,
}

pub fn assemble(root: &Path, parts: &Parts) -> Result<String> {
    let font = fs::read(root.join(FONT)).context(FONT)?;
    let style = style(root)?;
    let plain = [style.as_bytes(), parts.module].concat();
    let compressed = zstd::bulk::compress(&plain, parts.compression)?;
    let page = text(&root.join(TEMPLATE))?
        .replace("/*FONT*/", &BASE64.encode(&font))
        .replace("/*FONT-LICENCE*/", &text(&root.join(FONT_LICENCE))?)
        .replace("/*GLUE*/", &without_indentation(parts.glue))
        .replace("/*DIGITS*/", &format!("{:?}", base116::digits()))
        .replace("/*STYLE-BYTES*/", &style.len().to_string())
        .replace("/*PLAIN-BYTES*/", &plain.len().to_string())
        .replace("/*DECOMPRESSOR*/", &base116::encode(parts.decompressor))
        .replace("/*COMPRESSED*/", &base116::encode(&compressed));
    Ok(page)
}

/// Every file in the `style` folder of the page's crates.
fn style(root: &Path) -> Result<String> {
    let shared = STYLED_CRATES.map(|folder| root.join(folder));
    let mut style = String::new();
    let games = entries(&root.join("crates/games"));
    let screens = games.iter().map(|game| game.join("screen"));
    for folder in shared.into_iter().chain(screens) {
        for sheet in entries(&folder.join("style")) {
            style += &without_indentation(&text(&sheet)?);
        }
    }
    Ok(style)
}

/// Sorted, so that the page is the same wherever it is built.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = listing.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))
}

fn without_indentation(source: &str) -> String {
    source
        .lines()
        .flat_map(|line| [line.trim_start(), "\n"])
        .collect()
}
