//! Building the page apart from the binary.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use bundler::{Page, Toolchain};

use crate::games;
use crate::process::{command, forget_own_package, root, target_dir};

const RELEASE_LIMIT_BYTES: usize = 4_500_000;

pub fn default_path() -> PathBuf {
    target_dir().join("undercroft.html")
}

/// The bare template, for builds that serve no page.
pub fn stand_in() -> PathBuf {
    root().join("crates/page/web/page.html")
}

/// A cargo command for the binary that builds no page, such as `run -- check`.
pub fn binary_without_page(words: &str) -> Command {
    let mut cargo = command(&format!("cargo {words}"));
    cargo.env("UNDERCROFT_PAGE", stand_in());
    cargo
}

/// The packages that run only in a browser, and are linted for its target.
pub fn browser_packages() -> Result<Vec<String>> {
    let shared = [
        "decompressor",
        "race-web",
        "shell-web",
        "signal-web",
        "sound-web",
        "ui",
        "web",
        "workshop",
    ]
    .map(String::from);
    let screens = games::list()?;
    let screens = screens.iter().map(|game| format!("{game}-screen"));
    let names = shared.into_iter().chain(screens);
    Ok(names.map(|name| format!("undercroft-{name}")).collect())
}

/// The arguments that make cargo take every other package.
pub fn without_page_crates() -> Result<Vec<String>> {
    let packages = browser_packages()?;
    let excluded = packages.iter().map(|name| format!("--exclude={name}"));
    Ok(["--workspace".into()].into_iter().chain(excluded).collect())
}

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
