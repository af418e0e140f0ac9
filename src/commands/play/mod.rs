//! `undercroft play`

mod json;
mod session;
#[cfg(test)]
mod tests;
mod text;
mod typed;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use engine::{AnyRun, Seed};

use self::session::Session;
use crate::arguments::{self, GameArgs};
use crate::exit::Usage;
use crate::{input, runs};

const EXAMPLES: &str = r#"Type an action, the starts of its words, or its shortcut. `help` gives the rules.

With --json, each turn is one line, {"view","actions":[...],"outcome"}. Answer with one of `actions`, with
{"at":MS,"action":...} to let time pass first, or with {"at":MS} to wait. Anything else gets {"error"} and
changes nothing.

Examples:
  undercroft play crypt
  undercroft play crypt --seed 7 --set difficulty=easy --record run.txt
  undercroft play crypt --resume run.txt
  undercroft play crypt --resume run.txt --at 120 --record what-if.txt
  echo '"give_up"' | undercroft play crypt --json"#;

/// Play in the terminal, as text or as JSON lines
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// A number, a short code or any text [default: a random one]
    #[arg(long, value_parser = arguments::seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Write the run's record to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Carry on from a record. A file is kept up to date, unless --record names another
    #[arg(long, value_name = "FILE|CODE", conflicts_with_all = ["seed", "settings", "rules"])]
    resume: Option<String>,
    /// Keep only the record's first N actions, and go on as practice. The record itself is never written to
    #[arg(long, value_name = "N", requires = "resume")]
    at: Option<usize>,
    /// Speak JSON lines, for programs
    #[arg(long)]
    json: bool,
}

/// Opens the player's input. That waits for its first bytes, so the first turn is shown before.
trait Opener: FnOnce() -> io::Result<input::Text> + Send + 'static {}

impl<F: FnOnce() -> io::Result<input::Text> + Send + 'static> Opener for F {}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let run = begin(&args)?;
    let mut session = Session::new(run, record_file(&args)?)?;
    let played = if args.json {
        json::play(&mut session, input::standard, out)
    } else {
        text::play(&mut session, input::standard, out)
    };
    // The moves are kept even if the input or the output broke.
    session.save()?;
    played
}

fn begin(args: &Args) -> Result<Box<dyn AnyRun>> {
    let game = args.game.game()?;
    let Some(source) = &args.resume else {
        let random = || Seed::short(RandomState::new().hash_one(()));
        return Ok(game.start(args.seed.unwrap_or_else(random), &args.game.options()?)?);
    };
    let run = runs::open(source)?;
    let (recorded, asked) = (run.about().id, game.about().id);
    if recorded != asked {
        return Err(Usage(format!("that record is of `{recorded}`, not of `{asked}`")).into());
    }
    match args.at {
        Some(actions) => Ok(game.take_over(&run.record(), actions)?),
        None => Ok(run),
    }
}

fn record_file(args: &Args) -> Result<Option<PathBuf>> {
    let source = args
        .resume
        .as_ref()
        .map(PathBuf::from)
        .filter(|path| path.is_file());
    let is_source = |path: &PathBuf| match &source {
        Some(source) => path.canonicalize().ok() == source.canonicalize().ok(),
        None => false,
    };
    match (args.at, &args.record) {
        (Some(_), Some(path)) if is_source(path) => {
            Err(Usage("with --at, --record must name another file than --resume".to_owned()).into())
        }
        (Some(_), record) => Ok(record.clone()),
        (None, record) => Ok(record.clone().or(source)),
    }
}
