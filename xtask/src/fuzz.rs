//! Running the targets in `fuzz` under libFuzzer. It needs a C++ compiler, but no nightly Rust.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use anyhow::{Context, Result};

use crate::process::{self, command, command_at, target_dir};

/// Coverage for libFuzzer to steer by, and overflows as faults.
const FLAGS: &str = "-Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";
const LIMITS: &str =
    "-max_len=8192 -timeout=20 -rss_limit_mb=1024 -verbosity=0 -print_final_stats=1";

/// Every target, if none is named.
pub fn run(names: &[String], seconds: u32) -> Result<()> {
    let folder = target_dir().join("fuzz");
    // Naming the target keeps the flags away from build scripts.
    let host = process::output(&mut command("rustc --print host-tuple"))?;
    let host = host.trim();
    let mut build = command("cargo build --locked --package undercroft-fuzz --features libfuzzer");
    build.args(["--target", host, "--target-dir"]).arg(&folder);
    process::run(build.env("RUSTFLAGS", FLAGS))?;

    let fuzzer = folder
        .join(host)
        .join(format!("debug/undercroft-fuzz{EXE_SUFFIX}"));
    let all = process::output(&mut command_at(&fuzzer, LIMITS))?;
    let names: Vec<&str> = match names {
        [] => all.lines().collect(),
        _ => names.iter().map(String::as_str).collect(),
    };
    for name in names {
        let corpus = folder.join("corpus").join(name);
        fs::create_dir_all(&corpus)?;
        let mut fuzz = command_at(&fuzzer, &format!("{LIMITS} -max_total_time={seconds} ."));
        fuzz.current_dir(&corpus)
            .env("UNDERCROFT_FUZZ_TARGET", name);
        fuzz.arg(format!("-artifact_prefix=../../{name}-"));
        process::run(&mut fuzz).with_context(|| format!("fuzzing {name}"))?;
    }
    Ok(())
}
