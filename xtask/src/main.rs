//! The project's own tasks: `cargo xtask --help`.

mod animation;
mod bench;
mod browser;
mod dist;
mod fuzz;
mod games;
mod lint;
mod page;
mod process;
mod python;
mod release;
mod screenshots;
mod system;
mod test;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Runs the lints and tests, installing what they need
    Test {
        /// Also the longest browser tests: whole wins in each single game, and every sound rendered
        #[arg(long)]
        long: bool,
        /// Only the lints and the Rust tests: no page is built and no browser started
        #[arg(long, conflicts_with = "long")]
        fast: bool,
        /// Only this game's Rust tests, and then 200 simulated runs of it
        #[arg(long, value_name = "GAME", conflicts_with_all = ["long", "fast"])]
        only: Option<String>,
    },
    /// Runs the binary without building a page, as in `cargo xtask run sim crypt`
    #[command(disable_help_flag = true)]
    Run {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Brings the catalog and the page into line with `crates/games.txt`
    Games,
    /// Checks formatting, and runs clippy and the linters of the other languages
    Lint,
    /// Builds the page as one HTML file
    Page {
        /// Small and fast, but slow to build
        #[arg(long)]
        release: bool,
        /// Only these games (and `workshop`), comma-separated, for a quicker build
        #[arg(long, value_name = "GAMES")]
        only: Option<String>,
        /// Where to write it
        #[arg(long, value_name = "FILE", default_value_os_t = page::default_path())]
        out: PathBuf,
    },
    /// Writes the HTML file, a zip for itch.io, a binary archive and the crates to `dist`
    Dist,
    /// Measures the figures that the docs give
    Bench {
        /// Only these parts
        parts: Vec<bench::Part>,
    },
    /// Remakes the docs' pictures and charts, and puts every screen side by side in `target/sheets`
    Screenshots,
    /// Fuzzes the parsers of outside input
    Fuzz {
        /// Only these targets
        targets: Vec<String>,
        /// How long to give each
        #[arg(long, default_value_t = 60)]
        seconds: u32,
    },
    /// Runs a cargo command for the page's target, as in `cargo xtask wasm check -p undercroft-ui`
    Wasm {
        subcommand: String,
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Test {
            only: Some(game), ..
        } => test::one_game(&game),
        Task::Test { fast: true, .. } => test::fast(),
        Task::Test { long, .. } => test::all(long),
        Task::Run { arguments } => {
            process::run(page::binary_without_page("run --").args(arguments))
        }
        Task::Games => games::write(),
        Task::Lint => lint::run(),
        Task::Page { release, only, out } => page::write(&out, release, only.as_deref()),
        Task::Dist => dist::run(),
        Task::Bench { parts } => bench::run(&parts),
        Task::Screenshots => screenshots::run(),
        Task::Fuzz { targets, seconds } => fuzz::run(&targets, seconds),
        Task::Wasm {
            subcommand,
            arguments,
        } => process::run(page::wasm_cargo(&subcommand)?.args(arguments)),
    }
}
