//! Internal to Undercroft: builds the page into one HTML file. `build.rs` and `xtask` share it.

mod base116;
mod html;
mod sources;
mod sprites;
mod title;
mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

pub use toolchain::{TARGET, Toolchain, is_installed, may_fetch};

/// What to build, and where.
pub struct Page<'a> {
    /// The workspace's root folder.
    pub root: &'a Path,
    pub target_dir: &'a Path,
    /// Small and fast to run, but slow to build.
    pub release: bool,
    /// Features of `crates/page/web` to build instead of all, for working on one screen.
    pub only: Option<&'a str>,
}

impl Page<'_> {
    pub fn build(&self, toolchain: &Toolchain) -> Result<String> {
        let folder = self.compile(toolchain)?;
        let read = |name: &str| {
            let path = folder.join(name);
            fs::read(&path).with_context(|| format!("reading {}", path.display()))
        };
        let mut bound = Bindgen::new()
            .input_bytes("undercroft", read("web.wasm")?)
            .no_modules(true)?
            .remove_name_section(self.release)
            .remove_producers_section(true)
            .generate_output()
            .context("binding the page's module")?;
        let sheet = sprites::compile(self.root)?;
        let module = [bound.wasm_mut().emit_wasm(), sprites::section(&sheet)].concat();
        let parts = html::Parts {
            glue: bound.js(),
            decompressor: &read("decompressor.wasm")?,
            module: &module,
            title: title::draw(self.root, &sheet)?,
            compression: if self.release { 22 } else { 1 },
        };
        html::assemble(self.root, &parts)
    }

    /// The folder that the modules are in.
    fn compile(&self, toolchain: &Toolchain) -> Result<PathBuf> {
        let (profile, folder) = if self.release {
            ("page", "page")
        } else {
            ("dev", "debug")
        };
        let mut cargo = toolchain.cargo("build", self.target_dir);
        cargo.current_dir(self.root);
        cargo.args(["--locked", "--profile", profile]);
        cargo.args([
            "--package=undercroft-web",
            "--package=undercroft-decompressor",
        ]);
        if let Some(features) = self.only {
            cargo.args(["--no-default-features", "--features", features]);
        }
        let status = cargo.status().context("starting cargo for the page")?;
        ensure!(status.success(), "the page did not compile");
        Ok(self.target_dir.join(TARGET).join(folder))
    }
}
