//! The `undercroft` binary: it serves the page, and plays, simulates and inspects the games.

mod arguments;
mod chart;
mod commands;
mod exit;
mod files;
mod gym;
mod input;
mod pack_files;
mod progress;
mod remote;
mod runs;

use std::env;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;

/// The whole product as one HTML file, made by `build.rs`.
const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/undercroft.html"));

const EXAMPLES: &str = "\
Examples:
  undercroft                          Play in the browser
  undercroft crypt                    Play in the terminal
  undercroft sim crypt --runs 1000    See how often a bot wins
  undercroft help sim                 Read more about a command

Exit status: 0 on success, 1 on a failed check or bad data, 2 on bad usage.";

/// Dungeon games under one roof. With no command, serves them and opens the browser.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

fn main() -> ExitCode {
    let serve = || Cli::parse_from(["undercroft", "serve"]).command;
    let command = Cli::parse_from(with_play_implied(env::args_os().collect()))
        .command
        .or_else(serve)
        .expect("`serve` is a command");
    let mut out = BufWriter::new(io::stdout());
    let ran = command.run(&mut out);
    let flushed = out.flush();
    exit::report(ran.and_then(|()| Ok(flushed?)))
}

/// `undercroft crypt` and `undercroft --resume FILE` are short for `undercroft play …`.
fn with_play_implied(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let first = arguments.get(1).and_then(|first| first.to_str());
    if first.is_some_and(|first| first.starts_with("--resume") || catalog::find(first).is_ok()) {
        arguments.insert(1, "play".into());
    }
    arguments
}
