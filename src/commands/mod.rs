//! One module for each command. Each has its `Args`, with their help, and a `run`.

mod art;
mod check;
mod export;
mod show;

use std::io::Write;

#[derive(clap::Subcommand)]
pub enum Command {
    Export(export::Args),
    Show(show::Args),
    Check(check::Args),
    Art(art::Args),
}

impl Command {
    /// `out` is standard output, buffered: a command that waits must flush it first.
    pub fn run(self, out: &mut dyn Write) -> anyhow::Result<()> {
        match self {
            Self::Export(args) => export::run(args, out),
            Self::Show(args) => show::run(args, out),
            Self::Check(args) => check::run(args, out),
            Self::Art(args) => art::run(args, out),
        }
    }
}
