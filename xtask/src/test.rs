//! The whole suite.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::process::{self, command};
use crate::system::{self, CHROMIUM, COTURN, FIREFOX, LUACHECK, NPM, PIPX, REDIS, SHELLCHECK};
use crate::{browser, lint, page, release};

pub fn run(long: bool) -> Result<()> {
    system::require(&[
        NPM, CHROMIUM, FIREFOX, REDIS, COTURN, LUACHECK, SHELLCHECK, PIPX,
    ])?;

    // The page is built once, as it ships. The binary embeds it, and the browser tests play it.
    let page = page::default_path();
    // Much of that build takes one core, so the native work runs beside it.
    std::thread::scope(|scope| {
        let wasm =
            scope.spawn(|| page::write(&page, true, None).and_then(|()| lint::in_the_page()));
        lint::outside_the_page()?;
        process::run(cargo_test(&page::stand_in())?.arg("--no-run"))?;
        wasm.join().expect("building the page does not panic")
    })?;
    process::run(&mut cargo_test(&page)?)?;
    let script = if long { "test:long" } else { "test" };
    browser::drive(script, &page, &release::binary_path("debug"))?;
    if !long {
        eprintln!(
            "The browser tests tagged @long were not run: `cargo xtask test --long` runs them too."
        );
    }
    Ok(())
}

/// The page's crates are tested in the browser: what they can test natively lives in other crates.
fn cargo_test(page: &Path) -> Result<Command> {
    let mut cargo = command("cargo test --locked");
    cargo.args(page::without_page_crates()?);
    cargo.env("UNDERCROFT_PAGE", page);
    Ok(cargo)
}
