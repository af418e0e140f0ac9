//! Reading a pack from a folder, a file or a link.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use engine::Pack;
use engine::content::ContentError;
use engine::pack::{self, MANIFEST, MAX_FILES, MAX_PACKED_BYTES, MAX_UNPACKED_BYTES, PackError};
use packs::Examined;

use crate::input;

/// Reads it, checks it and loads it.
pub fn open(source: &str) -> Result<Examined> {
    let opened = read(source).and_then(|pack| examine(&pack));
    opened.with_context(|| format!("the pack {source:.80} does not open"))
}

pub fn examine(pack: &Pack) -> Result<Examined> {
    pack.to_code()?;
    Ok(catalog::examine(pack).map_err(PackError::from)?)
}

pub fn read(source: &str) -> Result<Pack> {
    let path = Path::new(source);
    if path.is_dir() {
        return read_folder(path);
    }
    if path.ends_with(MANIFEST) && path.is_file() {
        return read_folder(&path.with_file_name("."));
    }
    if !path.exists() && pack::has_code(source) {
        return Ok(Pack::from_code(source)?.laid_out());
    }
    // Twice the limit leaves room for line breaks.
    let bytes = input::read(path, 2 * MAX_PACKED_BYTES)?;
    ensure!(bytes.len() <= 2 * MAX_PACKED_BYTES, PackError::TooLarge);
    Ok(Pack::from_code(&String::from_utf8_lossy(&bytes))?.laid_out())
}

fn read_folder(folder: &Path) -> Result<Pack> {
    let (mut files, mut room) = (Vec::new(), MAX_UNPACKED_BYTES);
    for path in tables_in(folder)? {
        let name = path.strip_prefix(folder)?.to_string_lossy().into_owned();
        let bytes = input::read(&path, room)?;
        room = room
            .checked_sub(bytes.len())
            .ok_or(PackError::TooLargeUnpacked)?;
        let not_text = ContentError::of_file(&name, "it is not Unicode text: save it as UTF-8");
        files.push((
            name,
            String::from_utf8(bytes).map_err(|_| anyhow!(not_text))?,
        ));
    }
    let files = files
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_str()));
    Ok(Pack::from_files(files).map_err(PackError::from)?)
}

/// The tables in a folder, and one folder down. Notepad's `.ron.txt` is taken too, so that it gets an error.
fn tables_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut tables = Vec::new();
    for entry in visible_in(folder)? {
        let files = if entry.is_dir() {
            visible_in(&entry)?
        } else {
            vec![entry]
        };
        tables.extend(files.into_iter().filter(|path| {
            let name = path.to_string_lossy().to_lowercase();
            path.is_file() && name.trim_end_matches(".txt").ends_with(".ron")
        }));
        if tables.len() > MAX_FILES {
            bail!("a pack has at most {MAX_FILES} files");
        }
    }
    Ok(tables)
}

fn visible_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = Vec::new();
    for entry in listing {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
