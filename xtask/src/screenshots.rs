//! Remaking the docs' pictures and charts.

use anyhow::Result;

use crate::release::Release;
use crate::{browser, process, system};

const CHARTS: [&str; 3] = [
    "sim descent --bot hasty --runs 10000 --study 200 --chart docs/descent-balance.svg",
    "boards chart docs/rush-library.svg",
    "sim temple --bot all --runs 1000 --chart docs/temple-survival.svg",
];

pub fn run() -> Result<()> {
    system::require(&[system::CHROMIUM])?;
    let release = Release::build()?;
    browser::drive("pictures", &release.page, &release.binary)?;
    for chart in CHARTS {
        process::run(&mut release.undercroft(chart))?;
    }
    Ok(())
}
