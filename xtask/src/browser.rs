//! Running the npm scripts in `e2e`.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};
use bundler::may_fetch;

use crate::process::{command, root, run};
use crate::system;

/// An npm command in `e2e`, whose packages are installed first if they are missing or stale.
pub fn npm(words: &str) -> Result<Command> {
    let in_e2e = |words: &str| {
        let mut npm = command(&format!("npm {words}"));
        npm.current_dir(root().join("e2e"));
        npm
    };
    system::require(&[system::NPM])?;
    let modified = |file| {
        root()
            .join(file)
            .metadata()
            .and_then(|data| data.modified())
            .ok()
    };
    if modified("e2e/node_modules/.package-lock.json") < modified("e2e/package-lock.json") {
        if !may_fetch() {
            bail!("the browser tests need their packages. Run: npm ci --prefix e2e");
        }
        run(&mut in_e2e("ci --no-audit --no-fund"))?;
    }
    Ok(in_e2e(words))
}

/// Runs one of the scripts that drive a browser, on this page and binary.
pub fn drive(script: &str, page: &Path, binary: &Path) -> Result<()> {
    let mut playwright = npm(&format!("run {script}"))?;
    playwright.env("UNDERCROFT_PAGE", page);
    run(playwright.env("UNDERCROFT_BINARY", binary))
}
