//! The whole suite.

use anyhow::Result;

use crate::process::{self, command, target_dir};
use crate::{browser, lint, page};

pub fn run() -> Result<()> {
    browser::require_chromium()?;
    // Fetched now, if need be, so that the two threads below do not both try.
    page::toolchain()?;

    // The page is built once, as it ships. The binary embeds it, and the browser tests play it.
    let page = target_dir().join("undercroft.html");
    // Most of that build takes one core, so the lints run beside it.
    std::thread::scope(|scope| {
        let building = scope.spawn(|| page::write(&page, true, None));
        let linted = lint::run();
        linted.and(building.join().expect("building the page does not panic"))
    })?;
    process::run(command("cargo test --locked --workspace").env("UNDERCROFT_PAGE", &page))?;

    let binary = format!("undercroft{}", std::env::consts::EXE_SUFFIX);
    let mut playwright = browser::npm("test")?;
    playwright.env("UNDERCROFT_PAGE", &page);
    playwright.env("UNDERCROFT_BINARY", target_dir().join("debug").join(binary));
    process::run(&mut playwright)
}
