//! Formatters, linters and type checkers.

use anyhow::Result;

use crate::process::{self, command};
use crate::{browser, games, page, python, system};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn run() -> Result<()> {
    outside_the_page()?;
    in_the_page()
}

pub fn outside_the_page() -> Result<()> {
    games::check()?;
    process::run(&mut command("cargo fmt --all --check"))?;
    process::run(&mut browser::npm("run lint")?)?;
    system::require(&[system::LUACHECK, system::SHELLCHECK, system::PIPX])?;
    process::run(&mut command("luacheck --quiet crates/online/server/src"))?;
    process::run(&mut command("shellcheck .ci/run"))?;
    process::run(&mut command(
        "pipx run sqlfluff==4.5.0 lint crates/online/server/src",
    ))?;

    python::lint()?;

    let mut clippy =
        command("cargo clippy --locked --all-targets --features undercroft-fuzz/driver");
    clippy.args(page::without_page_crates()?);
    clippy.env("UNDERCROFT_PAGE", page::stand_in());
    process::run(clippy.args(DENY_WARNINGS))
}

/// Clippy also looks at every other crate of ours that the page is made of.
pub fn in_the_page() -> Result<()> {
    let mut clippy = page::wasm_cargo("clippy")?;
    // The release page's profile, whose macros are built already. These crates are libraries with no tests.
    clippy.args(["--locked", "--profile", "page"]);
    for package in page::browser_packages()? {
        clippy.args(["--package", &package]);
    }
    process::run(clippy.args(DENY_WARNINGS))
}
