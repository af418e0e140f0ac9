//! `undercroft completions` and `undercroft man`

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::Cli;

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  undercroft completions fish > ~/.config/fish/completions/undercroft.fish";

const MAN_EXAMPLES: &str = "\
Examples:
  undercroft man | man -l -
  undercroft man --out ~/.local/share/man/man1";

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell to complete for
    #[arg(ignore_case = true)]
    shell: Shell,
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = MAN_EXAMPLES)]
pub struct ManArgs {
    /// Write a page for each command into this folder instead
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn completions(CompletionsArgs { shell }: CompletionsArgs, out: &mut dyn Write) -> Result<()> {
    // The generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "undercroft", &mut script);
    Ok(out.write_all(&script)?)
}

pub fn man(args: ManArgs, out: &mut dyn Write) -> Result<()> {
    let Some(folder) = args.out else {
        return Ok(Man::new(Cli::command()).render(out)?);
    };
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
        .with_context(|| format!("cannot write to {}", folder.display()))
}
