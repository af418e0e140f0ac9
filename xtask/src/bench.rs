//! Measuring every figure that the docs give.

use anyhow::Result;
use clap::ValueEnum;

use crate::release::Release;
use crate::{browser, games, process, system};

const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Part {
    /// The bots' win rates
    Balance,
    /// The rules, the solver, the server and the relay
    Native,
    /// The page, in Chromium
    Browser,
}

/// Every part, if none is named.
pub fn run(parts: &[Part]) -> Result<()> {
    let parts = if parts.is_empty() {
        Part::value_variants()
    } else {
        parts
    };
    system::require(&[system::CHROMIUM, system::REDIS])?;
    let release = Release::build()?;
    for part in parts {
        match part {
            Part::Balance => balance(&release)?,
            Part::Native => native(&release)?,
            Part::Browser => browser::drive("bench", &release.page, &release.binary)?,
        }
    }
    Ok(())
}

fn balance(release: &Release) -> Result<()> {
    for game in games::list()? {
        for difficulty in DIFFICULTIES {
            let sim = format!("sim {game} --bot all --runs 1000 --set difficulty={difficulty}");
            process::run(&mut release.undercroft(&sim))?;
        }
    }
    Ok(())
}

fn native(release: &Release) -> Result<()> {
    let mut bench = release.cargo("bench --locked --bench *");
    bench.args(crate::page::without_page_crates()?);
    process::run(bench.env("UNDERCROFT_BINARY", &release.binary))?;
    crate::python::bench(&release.binary)
}
