//! Writing files, with errors that name the path.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| cannot_write(path))
}

/// Like [`write`], but what the file held stays until `fill` has written all that replaces it.
pub fn replace<T>(path: &Path, fill: impl FnOnce(&mut File) -> Result<T>) -> Result<T> {
    if path.exists() && !path.is_file() {
        return fill(&mut File::create(path)?);
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut draft = draft_beside(&target)?;
    let filled = fill(draft.as_file_mut())?;
    if let Ok(earlier) = target.metadata() {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(filled)
}

fn draft_beside(target: &Path) -> std::io::Result<NamedTempFile> {
    NamedTempFile::new_in(target.parent().unwrap_or(Path::new(".")))
}

/// Fails now if a later [`replace`] would, as it needs to write in the file's folder too.
pub fn check_replaceable(path: &Path) -> Result<()> {
    check_writable(path)?;
    if path.is_file() {
        let draft = fs::canonicalize(path).and_then(|target| draft_beside(&target));
        draft.with_context(|| format!("cannot write in the folder of {}", path.display()))?;
    }
    Ok(())
}

/// Fails now if a later [`write`] would. A file that is there keeps its contents.
pub fn check_writable(path: &Path) -> Result<()> {
    let opened = fs::OpenOptions::new().append(true).create(true).open(path);
    opened.map(drop).with_context(|| cannot_write(path))
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", path.display()))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_write_that_fails_half_way_leaves_the_file_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.txt");
        write(&path, "earlier").unwrap();
        let failed: Result<()> = replace(&path, |file| {
            file.write_all(b"la")?;
            anyhow::bail!("the disk is full")
        });
        assert!(failed.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");

        replace(&path, |file| Ok(file.write_all(b"later")?)).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "later");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
