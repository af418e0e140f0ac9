//! The page and the binary as they ship.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::page;
use crate::process::{self, command, command_at, target_dir};

pub struct Release {
    pub page: PathBuf,
    pub binary: PathBuf,
}

impl Release {
    pub fn build() -> Result<Self> {
        let release = Self {
            page: page::default_path(),
            binary: binary_path("release"),
        };
        page::write(&release.page, true, None)?;
        process::run(&mut release.cargo("build --locked --release"))?;
        Ok(release)
    }

    /// A cargo command that embeds this page rather than building another.
    pub fn cargo(&self, words: &str) -> Command {
        let mut cargo = command(&format!("cargo {words}"));
        cargo.env("UNDERCROFT_PAGE", &self.page);
        cargo
    }

    pub fn undercroft(&self, words: &str) -> Command {
        command_at(&self.binary, words)
    }
}

pub fn binary_path(profile_folder: &str) -> PathBuf {
    let name = format!("undercroft{EXE_SUFFIX}");
    target_dir().join(profile_folder).join(name)
}
