//! Everything that is handed out, written to `dist`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::process::{self, command, root, target_dir};
use crate::release::Release;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const DOCUMENTS: [&str; 3] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT"];
/// Each shell, and the name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "undercroft.bash"),
    ("fish", "undercroft.fish"),
    ("powershell", "_undercroft.ps1"),
    ("zsh", "_undercroft"),
];

pub fn run() -> Result<()> {
    let release = Release::build()?;
    let dist = root().join("dist");
    empty_folder(&dist)?;
    // The binary's package carries this file: see `include` in its manifest.
    fs::copy(&release.page, dist.join("undercroft.html"))?;
    write_itch_zip(&release.page, &dist.join("undercroft-itch.zip"))?;
    write_binary_archive(&release, &dist)?;
    write_crates(&dist.join("crates"))?;
    eprintln!("Wrote {}", dist.display());
    Ok(())
}

fn empty_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("emptying {}", folder.display()))?;
    }
    fs::create_dir_all(folder).with_context(|| format!("making {}", folder.display()))
}

fn write_itch_zip(page: &Path, out: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(out)?);
    zip.start_file("index.html", SimpleFileOptions::default())?;
    zip.write_all(&fs::read(page)?)?;
    zip.finish()?;
    Ok(())
}

fn write_binary_archive(release: &Release, dist: &Path) -> Result<()> {
    let name = format!("undercroft-{VERSION}-{ARCH}-{OS}");
    let staging = target_dir().join("archive");
    let folder = staging.join(&name);
    empty_folder(&staging)?;
    fs::create_dir_all(folder.join("completions"))?;

    fs::copy(
        &release.binary,
        folder.join(format!("undercroft{EXE_SUFFIX}")),
    )?;
    for document in DOCUMENTS {
        fs::copy(root().join(document), folder.join(document))?;
    }
    for (shell, file) in COMPLETIONS {
        let script = process::output(&mut release.undercroft(&format!("completions {shell}")))?;
        fs::write(folder.join("completions").join(file), script)?;
    }
    process::run(release.undercroft("man --out").arg(folder.join("man")))?;

    let mut tar = command("tar --create --gzip --file");
    tar.arg(dist.join(format!("{name}.tar.gz")));
    process::run(tar.arg("--directory").arg(staging).arg(name))
}

/// The binary's crate and those that it is built from, with a cargo setting that makes them find one
/// another once unpacked, without a registry that holds them.
fn write_crates(folder: &Path) -> Result<()> {
    let packages = own_packages()?;
    // Dirty, as git ignores the page. Verifying would build every crate again on its own.
    let mut package = command("cargo package --locked --allow-dirty --no-verify");
    for name in &packages {
        package.args(["--package", name]);
    }
    process::run(&mut package)?;

    fs::create_dir_all(folder.join(".cargo"))?;
    let mut patches = String::from("[patch.crates-io]\n");
    for name in &packages {
        let file = format!("{name}-{VERSION}.crate");
        fs::copy(target_dir().join("package").join(&file), folder.join(file))?;
        if name != "undercroft" {
            patches += &format!("{name}.path = \"{name}-{VERSION}\"\n");
        }
    }
    Ok(fs::write(folder.join(".cargo/config.toml"), patches)?)
}

fn own_packages() -> Result<Vec<String>> {
    let mut tree = command("cargo tree --locked --package undercroft --edges no-dev --prefix none");
    let listing = process::output(&mut tree)?;
    let names = listing.lines().filter_map(|line| line.split(' ').next());
    let mut own: Vec<_> = names
        .filter(|name| name.starts_with("undercroft"))
        .map(str::to_owned)
        .collect();
    own.sort();
    own.dedup();
    Ok(own)
}
