//! Putting title, style, font, glue and module into the page's template.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use data_encoding::BASE64;

use crate::base116;
use crate::sources::{entries, text};
use crate::title::Title;

const TEMPLATE: &str = "crates/page/web/page.html";
const LOADER: &str = "crates/page/web/loader";
/// The browser can draw, and the progress bar move, between two pieces.
const PIECE_BYTES: usize = 192 * 1024;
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
    pub title: Title,
    /// Zstandard's level.
    pub compression: i32,
}

pub fn assemble(root: &Path, parts: &Parts) -> Result<String> {
    let font = fs::read(root.join(FONT)).context(FONT)?;
    let style = style(root)?;
    let plain = [style.as_bytes(), parts.module].concat();
    let compressed = zstd::bulk::compress(&plain, parts.compression)?;
    let pieces = Vec::from_iter(compressed.chunks(PIECE_BYTES).map(piece));
    let digits = Vec::from_iter(base116::digits().iter().map(u8::to_string));
    let loader =
        |name: &str| text(&root.join(LOADER).join(name)).map(|source| without_indentation(&source));
    let page = text(&root.join(TEMPLATE))?
        .replace("/*FONT*/", &BASE64.encode(&font))
        .replace("/*FONT-LICENCE*/", &text(&root.join(FONT_LICENCE))?)
        .replace(
            "/*TITLE-STYLE*/",
            &(loader("title.css")? + &parts.title.style),
        )
        .replace("/*LOGO*/", &parts.title.logo)
        .replace("/*GATES*/", &parts.title.gates)
        .replace("/*STEPS*/", &(pieces.len() + 1).to_string())
        .replace("/*BROWSER-CHECK*/", &loader("check.js")?)
        .replace("/*LOADER*/", &loader("load.js")?)
        .replace("/*UNPACKER*/", &loader("unpack.js")?)
        .replace("/*GLUE*/", &without_indentation(parts.glue))
        .replace("/*DIGITS*/", &digits.join(","))
        .replace("/*STYLE-BYTES*/", &style.len().to_string())
        .replace("/*PLAIN-BYTES*/", &plain.len().to_string())
        .replace("/*DECOMPRESSOR*/", &base116::encode(parts.decompressor))
        .replace("/*PIECES*/", &pieces.concat());
    Ok(page)
}

fn piece(bytes: &[u8]) -> String {
    let text = base116::encode(bytes);
    format!(
        r#"<script class="piece" type="application/octet-stream">{text}</script><script>window.loader && loader.takePiece()</script>"#
    )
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

fn without_indentation(source: &str) -> String {
    source
        .lines()
        .flat_map(|line| [line.trim_start(), "\n"])
        .collect()
}
