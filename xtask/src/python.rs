//! The examples in Python, in an environment of their own under `target`.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::process::{self, command, command_at, root, target_dir};
use crate::system;

/// It also installs what the tests need.
pub fn lint() -> Result<()> {
    system::require(&[system::PYTHON])?;
    process::run(command("python3 -m venv").arg(target_dir().join("python")))?;
    process::run(&mut python(
        "-m pip install --quiet --requirement requirements.txt",
    ))?;
    for check in ["-m ruff format --check", "-m ruff check", "-m mypy ."] {
        process::run(&mut python(check))?;
    }
    Ok(())
}

pub fn test(binary: &Path) -> Result<()> {
    process::run(python("-m pytest --quiet").env("UNDERCROFT_BINARY", binary))
}

pub fn bench(binary: &Path) -> Result<()> {
    let mut speed = command("python3 examples/python/speed.py");
    process::run(speed.env("UNDERCROFT_BINARY", binary))
}

fn python(arguments: &str) -> Command {
    let program = if cfg!(windows) {
        "python/Scripts/python"
    } else {
        "python/bin/python"
    };
    let mut python = command_at(&target_dir().join(program), arguments);
    python.current_dir(root().join("examples/python"));
    python
}
