//! Builds the page that the binary embeds, so that `cargo install` gives a program that needs no other file.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use bundler::{Page, Toolchain};

/// Where the package made by `cargo xtask dist` has its page. It has none of the page's source.
const CARRIED_PAGE: &str = "dist/undercroft.html";

fn main() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-env-changed=UNDERCROFT_PAGE");
    let is_package = !root.join("crates/page/web/Cargo.toml").exists();
    let html = match env::var_os("UNDERCROFT_PAGE") {
        Some(ready) => read_ready_page(&root.join(ready))?,
        None if is_package => read_ready_page(&root.join(CARRIED_PAGE))?,
        None => build_page(&root, &out_dir)?,
    };
    Ok(fs::write(out_dir.join("undercroft.html"), html)?)
}

fn read_ready_page(path: &Path) -> Result<String> {
    println!("cargo::rerun-if-changed={}", path.display());
    fs::read_to_string(path).with_context(|| format!("reading the ready page {}", path.display()))
}

fn build_page(root: &Path, out_dir: &Path) -> Result<String> {
    for source in ["crates", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let toolchain = Toolchain::find(&announce)?;
    // OUT_DIR is TARGET/PROFILE/build/PACKAGE/out. All profiles share TARGET/wasm.
    let target_dir = out_dir.ancestors().nth(4).unwrap_or(out_dir).join("wasm");
    let page = Page {
        root,
        target_dir: &target_dir,
        release: env::var("PROFILE")? == "release",
        only: None,
    };
    announce("building the page for the browser, which takes some minutes the first time");
    page.build(&toolchain)
}

/// Cargo shows nothing of a build script until it has ended, so news goes straight to the terminal.
fn announce(news: &str) {
    let name = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };
    match fs::OpenOptions::new().write(true).open(name) {
        // The line that it clears is cargo's progress bar.
        Ok(mut terminal) => drop(writeln!(terminal, "\r\x1b[K  Undercroft {news}")),
        Err(_) => println!("cargo::warning={news}"),
    }
}
