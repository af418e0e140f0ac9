//! Building the page apart from the binary.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use pack::{Page, Toolchain};

use crate::process::{forget_own_package, root, target_dir};

const RELEASE_LIMIT_BYTES: usize = 3_500_000;

pub fn toolchain() -> Result<Toolchain> {
    Toolchain::find(&|news| eprintln!("{news}"))
}

pub fn wasm_cargo(subcommand: &str) -> Result<Command> {
    let mut cargo = toolchain()?.cargo(subcommand, &target_dir().join("wasm"));
    forget_own_package(cargo.current_dir(root()));
    Ok(cargo)
}

pub fn write(out: &Path, release: bool, only: Option<&str>) -> Result<()> {
    let page = Page {
        root: root(),
        target_dir: &target_dir().join("wasm"),
        release,
        only,
    };
    let html = page.build(&toolchain()?)?;
    let bytes = html.len();
    // An unchanged file keeps its date, so that the binary which embeds it is not built again.
    if fs::read_to_string(out).ok().as_ref() != Some(&html) {
        fs::write(out, html).with_context(|| format!("writing {}", out.display()))?;
    }
    eprintln!("{}: {bytes} bytes", out.display());
    ensure!(
        !release || bytes <= RELEASE_LIMIT_BYTES,
        "the release page is over its limit of {RELEASE_LIMIT_BYTES} bytes"
    );
    Ok(())
}
