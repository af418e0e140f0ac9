//! The whole suite.

use anyhow::Result;

use crate::process::{self, command};
use crate::system::{self, CHROMIUM, COTURN, FIREFOX, REDIS};
use crate::{browser, lint, page, release};

pub fn run() -> Result<()> {
    system::require(&[CHROMIUM, FIREFOX, REDIS, COTURN])?;
    // Fetched now, if need be, so that the two threads below do not both try.
    page::toolchain()?;

    // The page is built once, as it ships. The binary embeds it, and the browser tests play it.
    let page = page::default_path();
    // Most of that build takes one core, so the lints run beside it.
    std::thread::scope(|scope| {
        let building = scope.spawn(|| page::write(&page, true, None));
        let linted = lint::run();
        linted.and(building.join().expect("building the page does not panic"))
    })?;
    process::run(command("cargo test --locked --workspace").env("UNDERCROFT_PAGE", &page))?;
    browser::drive("test", &page, &release::binary_path("debug"))
}
