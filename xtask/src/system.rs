//! Getting the programs that the tests start.

use std::env;

use anyhow::{Result, bail};
use bundler::may_fetch;

use crate::process::{command, run};

/// A program, and the Debian package that has it.
pub struct Program {
    package: &'static str,
    /// Any of these on the path will do. `e2e/support` looks for the same names.
    names: &'static [&'static str],
    /// A variable that may name it instead.
    variable: Option<&'static str>,
}

pub const NPM: Program = Program {
    package: "npm",
    names: &["npm"],
    variable: None,
};

pub const CHROMIUM: Program = Program {
    package: "chromium",
    names: &["chromium", "chromium-browser", "google-chrome"],
    variable: Some("UNDERCROFT_CHROMIUM"),
};

pub const FIREFOX: Program = Program {
    package: "firefox-esr",
    names: &["firefox-esr", "firefox"],
    variable: Some("UNDERCROFT_FIREFOX"),
};

pub const LUACHECK: Program = Program {
    package: "lua-check",
    names: &["luacheck"],
    variable: None,
};

pub const SHELLCHECK: Program = Program {
    package: "shellcheck",
    names: &["shellcheck"],
    variable: None,
};

/// It fetches SQLFluff, since Debian's is too old to read `STRICT` tables.
pub const PIPX: Program = Program {
    package: "pipx",
    names: &["pipx"],
    variable: None,
};

/// Debian's pipx brings it, with its `venv` module.
pub const PYTHON: Program = Program {
    package: "python3-venv",
    names: &["python3"],
    variable: None,
};

pub const WEBKIT: Program = Program {
    package: "webkit2gtk-driver",
    names: &["WebKitWebDriver"],
    variable: None,
};

/// WebKitGTK has no headless mode.
pub const XVFB: Program = Program {
    package: "xvfb",
    names: &["Xvfb"],
    variable: None,
};

pub const REDIS: Program = Program {
    package: "redis-server",
    names: &["redis-server"],
    variable: None,
};

pub const COTURN: Program = Program {
    package: "coturn",
    names: &["turnserver"],
    variable: None,
};

impl Program {
    fn is_present(&self) -> bool {
        self.variable.and_then(env::var_os).is_some()
            || self.names.iter().any(|name| is_on_path(name))
    }
}

fn is_on_path(name: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let files = ["", ".exe", ".cmd"].map(|suffix| format!("{name}{suffix}"));
    env::split_paths(&path).any(|folder| files.iter().any(|file| folder.join(file).is_file()))
}

/// Installs those that are missing, as root on Debian and its kin; elsewhere names the line to run.
pub fn require(programs: &[Program]) -> Result<()> {
    let missing = programs.iter().filter(|program| !program.is_present());
    let packages: Vec<_> = missing.map(|program| program.package).collect();
    if packages.is_empty() {
        return Ok(());
    }
    let is_root = command("id -u")
        .output()
        .is_ok_and(|id| id.stdout.trim_ascii() == b"0");
    if !(is_root && may_fetch() && is_on_path("apt-get")) {
        let packages = packages.join(" ");
        bail!(
            "programs are missing. Run (or your system's equivalent): sudo apt-get install {packages}"
        );
    }
    run(&mut command("apt-get update -qq"))?;
    let mut install = command("apt-get install -qq --yes --no-install-recommends");
    run(install
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive"))
}
