//! `undercroft play`

mod json;
#[cfg(test)]
mod tests;
mod text;
mod typed;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use engine::lean::Detail;
use engine::{AnyRun, Seed};
use server::calendar;

use crate::arguments::{self, GameArgs};
use crate::exit::Usage;
use crate::gym::Session;
use crate::{input, runs};

const EXAMPLES: &str = r#"Type an action, the starts of its words, or its shortcut. `help` gives the rules.

With --json, each turn is one line, {"view","actions":[...],"outcome"}. Answer with one of `actions`, with
{"at":MS,"action":...} to let time pass first, or with {"at":MS} to wait. Anything else gets {"error"} and
changes nothing. {"reset":{"seed":S}} starts another run, and {"save":NAME} and {"load":NAME} keep a position and
go back to it. `undercroft schema GAME` describes a turn.

Examples:
  undercroft crypt
  undercroft sweeper --daily
  undercroft play crypt --seed 7 --difficulty easy --record run.txt
  undercroft play --resume run.txt
  undercroft play --resume run.txt --at 120 --record what-if.txt
  echo '"give_up"' | undercroft play crypt --json"#;

/// Play in the terminal, as text or as JSON lines
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("game", |game| game.required(false).required_unless_present("resume")))]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// A number, a short code or any text [default: a random one]
    #[arg(long, value_parser = arguments::seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Play today's daily, as the page deals it. The day is UTC's
    #[arg(long, conflicts_with_all = ["seed", "settings", "difficulty", "resume", "pack"])]
    daily: bool,
    /// Write the run's record to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Carry on from a record. A file is kept up to date, unless --record names another
    #[arg(long, value_name = "FILE|CODE", conflicts_with_all = ["seed", "settings", "difficulty", "rules"])]
    resume: Option<String>,
    /// Keep only the record's first N actions, and go on as practice. The record itself is never written to
    #[arg(long, value_name = "N", requires = "resume")]
    at: Option<usize>,
    /// Speak JSON lines, for programs
    #[arg(long)]
    json: bool,
    /// Leave out sentences, Sweeper's marks and what never changes, for speed
    #[arg(long, requires = "json")]
    lean: bool,
}

/// Opens the player's input. That waits for its first bytes, so the first turn is shown before.
trait Opener: FnOnce() -> io::Result<input::Text> + Send + 'static {}

impl<F: FnOnce() -> io::Result<input::Text> + Send + 'static> Opener for F {}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let run = begin(&args)?;
    let mut session = Session::new(run, record_file(&args)?)?;
    if args.resume.is_some() && args.record.is_none() {
        session.guard_record();
    }
    let played = if args.json {
        json::play(
            &mut session,
            Detail::lean_if(args.lean),
            input::standard,
            out,
        )
    } else {
        text::play(&mut session, input::standard, out)
    };
    // The moves are kept even if the input or the output broke.
    session.save()?;
    played
}

fn begin(args: &Args) -> Result<Box<dyn AnyRun>> {
    let Some(source) = &args.resume else {
        let game = args.game.game()?;
        let seed = match args.daily {
            true => Seed::daily(
                game.about().id,
                game.rules(),
                &calendar::date(calendar::now()),
            ),
            false => args.seed.unwrap_or_else(arguments::random_seed),
        };
        return Ok(game.start(seed, &args.game.options()?)?);
    };
    args.game.edition.pack.open()?;
    let run = runs::open(source)?;
    let game = catalog::game_of(&*run)?;
    if args.game.edition.is_named() {
        let (recorded, asked) = (game.about().id, args.game.game()?.about().id);
        if recorded != asked {
            return Err(Usage(format!("that record is of `{recorded}`, not of `{asked}`")).into());
        }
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
