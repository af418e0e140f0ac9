//! Reading the workspace's files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Sorted, so that the page is the same wherever it is built.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = listing.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))
}
