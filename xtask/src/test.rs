//! The tests: all of them, the quick ones, or one game's.

use std::path::Path;
use std::process::Command;
use std::thread;

use anyhow::{Result, ensure};

use crate::process::{self, command};
use crate::system::{
    self, CHROMIUM, COTURN, FIREFOX, LUACHECK, NPM, PIPX, REDIS, SHELLCHECK, WEBKIT, XVFB,
};
use crate::{browser, games, lint, page, python, release};

pub fn all(long: bool) -> Result<()> {
    // The page is built once, as it ships. The binary embeds it, and the browser tests play it.
    let page = page::default_path();
    let in_the_page = || {
        page::write(&page, true, None)?;
        lint::in_the_page()
    };
    // Much of that build takes one core, so the native work runs beside it.
    side_by_side(in_the_page, || {
        system::require(&[
            NPM, CHROMIUM, FIREFOX, REDIS, COTURN, LUACHECK, SHELLCHECK, PIPX, WEBKIT, XVFB,
        ])?;
        lint::outside_the_page()?;
        process::run(cargo_test(&page::stand_in())?.arg("--no-run"))
    })?;
    process::run(&mut cargo_test(&page)?)?;
    python::test(&release::binary_path("debug"))?;
    let script = if long { "test:long" } else { "test" };
    browser::drive(script, &page, &release::binary_path("debug"))?;
    if !long {
        eprintln!(
            "The browser tests tagged @long were not run: `cargo xtask test --long` runs them too."
        );
    }
    Ok(())
}

pub fn fast() -> Result<()> {
    system::require(&[REDIS, COTURN])?;
    side_by_side(lint::in_the_page, || {
        lint::outside_the_page()?;
        process::run(&mut cargo_test(&page::stand_in())?)
    })
}

pub fn one_game(game: &str) -> Result<()> {
    let games = games::list()?;
    let is_listed = games.iter().any(|listed| listed == game);
    ensure!(
        is_listed,
        "unknown game `{game}`; choose from: {}",
        games.join(", ")
    );
    process::run(&mut command(&format!(
        "cargo test --locked --package undercroft-{game}"
    )))?;
    let sim = format!("run -- sim {game} --runs 200 --study 0");
    process::run(&mut page::binary_without_page(&sim))
}

fn side_by_side(
    one: impl FnOnce() -> Result<()> + Send,
    other: impl FnOnce() -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        let one = scope.spawn(one);
        let other = other();
        one.join().expect("a task does not panic").and(other)
    })
}

/// The page's crates are tested in the browser: what they can test natively lives in other crates.
fn cargo_test(page: &Path) -> Result<Command> {
    let mut cargo = command("cargo test --locked");
    cargo.args(page::without_page_crates()?);
    cargo.env("UNDERCROFT_PAGE", page);
    Ok(cargo)
}
