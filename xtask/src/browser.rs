//! Getting what the browser tests need: Node, their npm packages, and Chromium.

use std::env;
use std::process::Command;

use anyhow::{Result, bail};
use pack::{is_installed, may_fetch};

use crate::process::{command, root, run};

/// The names that `e2e/support/chromium.ts` looks for too.
const CHROMIUM_NAMES: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];

/// An npm command in `e2e`, whose packages are installed first if they are missing or stale.
pub fn npm(words: &str) -> Result<Command> {
    let in_e2e = |words: &str| {
        let mut npm = command(&format!("npm {words}"));
        npm.current_dir(root().join("e2e"));
        npm
    };
    if !is_installed("npm") {
        install_system_package("npm")?;
    }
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

pub fn require_chromium() -> Result<()> {
    if env::var_os("UNDERCROFT_CHROMIUM").is_some() || CHROMIUM_NAMES.into_iter().any(is_installed)
    {
        return Ok(());
    }
    install_system_package("chromium")
}

/// Installs it as root on Debian and its kin; elsewhere names the line to run.
fn install_system_package(package: &str) -> Result<()> {
    let is_root = command("id -u")
        .output()
        .is_ok_and(|id| id.stdout.trim_ascii() == b"0");
    if !(is_root && may_fetch() && is_installed("apt-get")) {
        bail!(
            "the browser tests need {package}. Run (or your system's equivalent): sudo apt-get install {package}"
        );
    }
    run(&mut command("apt-get update -qq"))?;
    let mut install = command("apt-get install -qq --yes --no-install-recommends");
    run(install
        .arg(package)
        .env("DEBIAN_FRONTEND", "noninteractive"))
}
