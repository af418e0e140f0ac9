//! Remaking the docs' pictures and charts.

use anyhow::Result;

use crate::release::Release;
use crate::{animation, browser, process, system};

const CHARTS: [&str; 3] = [
    "sim descent --bot hasty --runs 10000 --study 200 --chart docs/descent-balance.svg",
    "boards chart docs/rush-library.svg",
    "sim temple --bot all --runs 1000 --chart docs/temple-survival.svg",
];

pub fn run() -> Result<()> {
    system::require(&[system::CHROMIUM])?;
    let release = Release::build()?;
    browser::drive("pictures", &release.page, &release.binary)?;
    let root = process::root();
    animation::join(
        &root.join("target/frames"),
        &root.join("docs/images/play.png"),
    )?;
    for chart in CHARTS {
        process::run(&mut release.undercroft(chart))?;
    }
    Ok(())
}
