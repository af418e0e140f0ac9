//! Compiling the sprites, so that the page need not.

use std::path::Path;

use anyhow::Result;
use art::Sheet;

use crate::sources::{entries, text};

/// The common sprites, and every file in each game's `content/sprites`.
pub fn compile(root: &Path) -> Result<Sheet> {
    let mut texts = Vec::new();
    for game in entries(&root.join("crates/games")) {
        for file in entries(&game.join("rules/content/sprites")) {
            texts.push(text(&file)?);
        }
    }
    let own = texts.iter().map(String::as_str);
    let files: Vec<&str> = art::COMMON.iter().copied().chain(own).collect();
    Ok(Sheet::parse(&files)?)
}

/// A custom section of WebAssembly, to put at the end of a module. Workers then share it with the code.
pub fn section(sheet: &Sheet) -> Vec<u8> {
    const CUSTOM: u8 = 0;
    let name = art::SECTION.as_bytes();
    let body = [&[name.len() as u8], name, &sheet.to_bytes()].concat();
    // In LEB128, which may be padded to five bytes.
    let length = [0, 7, 14, 21].map(|shift| (body.len() >> shift) as u8 | 0x80);
    [&[CUSTOM][..], &length, &[0], &body].concat()
}
