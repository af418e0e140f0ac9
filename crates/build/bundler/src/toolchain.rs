//! Finding, or fetching, a Rust toolchain that can compile to WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_VERSION: &str = "1.96.0";
const RUSTUP_TIMEOUT: Duration = Duration::from_secs(120);
const MICROMAMBA_TIMEOUT: Duration = Duration::from_secs(600);

/// What an outer cargo sets for its own build, and which would spoil the inner one.
const OUTER_SETTINGS: [&str; 5] = [
    "CARGO_BUILD_TARGET",
    "CLIPPY_ARGS",
    "RUSTC_WORKSPACE_WRAPPER",
    "RUSTFLAGS",
    "CARGO_ENCODED_RUSTFLAGS",
];

pub struct Toolchain {
    cargo: PathBuf,
    rustc: PathBuf,
}

impl Toolchain {
    /// The toolchain in use, the one under `UNDERCROFT_WASM_TOOLCHAIN`, a cached one, or one that
    /// rustup or else micromamba fetches.
    /// `announce` is told before anything is fetched.
    pub fn find(announce: &dyn Fn(&str)) -> Result<Self> {
        let in_use = Self::in_use();
        if in_use.has_target() {
            return Ok(in_use);
        }
        if let Some(prefix) = env::var_os("UNDERCROFT_WASM_TOOLCHAIN") {
            let named = Self::under(prefix.as_ref());
            if !named.has_target() {
                bail!(
                    "UNDERCROFT_WASM_TOOLCHAIN names {prefix:?}, which has no bin/rustc for {TARGET}"
                );
            }
            return Ok(named);
        }
        let cache = cache_folder();
        let cached = Self::under(&cache);
        if cached.has_target() {
            return Ok(cached);
        }
        if may_fetch() {
            if is_installed("rustup") {
                announce(&format!("adding the {TARGET} target with rustup"));
                let mut rustup = Command::new("rustup");
                run_within(rustup.args(["target", "add", TARGET]), RUSTUP_TIMEOUT);
                if in_use.has_target() {
                    return Ok(in_use);
                }
            }
            if is_installed("micromamba") {
                let folder = cache.display();
                announce(&format!("fetching a {TARGET} toolchain into {folder}"));
                fetch_with_micromamba(&cache);
                if cached.has_target() {
                    return Ok(cached);
                }
            }
        }
        bail!("the page needs Rust's WebAssembly target. Run: rustup target add {TARGET}")
    }

    /// A cargo command that builds for the page, in `target_dir`.
    pub fn cargo(&self, subcommand: &str, target_dir: &Path) -> Command {
        let mut command = Command::new(&self.cargo);
        for setting in OUTER_SETTINGS {
            command.env_remove(setting);
        }
        // Cargo looks for clippy on the path, and it must be this toolchain's.
        if let Some(bin) = self.rustc.parent().filter(|bin| bin.is_absolute()) {
            let path = env::var_os("PATH").unwrap_or_default();
            let folders = [bin.to_owned()].into_iter().chain(env::split_paths(&path));
            command.env("PATH", env::join_paths(folders).unwrap_or(path));
        }
        command
            .env("RUSTC", &self.rustc)
            .env("CARGO", &self.cargo)
            // A `build-dir` from the user's settings would be the outer cargo's too, which holds its lock.
            .env("CARGO_BUILD_BUILD_DIR", target_dir)
            // Leptos builds several times faster, and smaller, with its view types erased.
            .env("RUSTFLAGS", "--cfg erase_components")
            .args([subcommand, "--target", TARGET, "--target-dir"])
            .arg(target_dir);
        command
    }

    fn in_use() -> Self {
        let tool = |variable, name: &str| env::var_os(variable).map_or(name.into(), PathBuf::from);
        Self {
            cargo: tool("CARGO", "cargo"),
            rustc: tool("RUSTC", "rustc"),
        }
    }

    fn under(prefix: &Path) -> Self {
        let tool = |name| {
            prefix
                .join("bin")
                .join(format!("{name}{}", env::consts::EXE_SUFFIX))
        };
        Self {
            cargo: tool("cargo"),
            rustc: tool("rustc"),
        }
    }

    fn has_target(&self) -> bool {
        let printed = Command::new(&self.rustc)
            .args(["--print", "target-libdir", "--target", TARGET])
            .output();
        printed
            .is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
    }
}

fn cache_folder() -> PathBuf {
    let base = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| env::home_dir().map(|home| home.join(".cache")))
        .unwrap_or_else(env::temp_dir);
    base.join("undercroft")
        .join(format!("wasm-toolchain-{CONDA_VERSION}"))
}

/// Whether the user allows builds and tests to download what they lack.
pub fn may_fetch() -> bool {
    let is_on = |name| env::var(name).is_ok_and(|value| !matches!(&*value, "" | "0" | "false"));
    !is_on("UNDERCROFT_NO_FETCH") && !is_on("CARGO_NET_OFFLINE")
}

pub fn is_installed(program: &str) -> bool {
    let probe = Command::new(program).arg("--version").output();
    probe.is_ok_and(|output| output.status.success())
}

fn fetch_with_micromamba(prefix: &Path) {
    let mut micromamba = Command::new("micromamba");
    micromamba
        .args([
            "create",
            "--yes",
            "--quiet",
            "--channel",
            "conda-forge",
            "--prefix",
        ])
        .arg(prefix)
        .arg(format!("rust={CONDA_VERSION}"))
        .arg(format!("rust-std-{TARGET}={CONDA_VERSION}"));
    run_within(&mut micromamba, MICROMAMBA_TIMEOUT);
}

/// Failure is not reported here: the caller looks at whether the target has appeared.
fn run_within(command: &mut Command, limit: Duration) {
    let Ok(mut child) = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn() else {
        return;
    };
    let started = Instant::now();
    while matches!(child.try_wait(), Ok(None)) {
        if started.elapsed() > limit {
            let _ = child.kill();
        }
        std::thread::sleep(Duration::from_millis(100));
    }
}
