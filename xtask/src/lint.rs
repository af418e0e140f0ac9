//! Formatters, linters and type checkers.

use anyhow::Result;

use crate::process::{self, command, root};
use crate::{browser, page};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn run() -> Result<()> {
    process::run(&mut command("cargo fmt --all --check"))?;
    process::run(&mut browser::npm("run lint")?)?;

    let mut native = command("cargo clippy --locked --workspace --all-targets");
    // Clippy runs nothing, so the bare template can stand in for the page.
    native.env("UNDERCROFT_PAGE", root().join("crates/web/page.html"));
    process::run(native.args(DENY_WARNINGS))?;

    // Clippy looks at every workspace crate that the page is made of.
    let mut wasm = page::wasm_cargo("clippy")?;
    wasm.args(["--locked", "--package", "undercroft-web"]);
    process::run(wasm.args(DENY_WARNINGS))
}
