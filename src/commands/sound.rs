//! `undercroft sound`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use sound::{Bank, Pattern, PatternError, strudel};

use crate::arguments::PackArgs;
use crate::exit::Usage;
use crate::input;

const EXAMPLES: &str = "\
Examples:
  undercroft sound events 'bd ~ [~ bd] ~'
  undercroft sound events '<[d2,a2] [bb1,f2]>' --cycles 4
  undercroft sound events 'hh(3,8,2), bd*<2 3>' --cycles 2
  undercroft sound import cellar.js --id crypt.cellar
  undercroft sound list --pack my-pack
  undercroft sound show crypt.boss";

/// How many characters of a faulty pattern are shown on each side of the fault.
const CONTEXT: usize = 36;

/// List the sounds, try out the pattern language, or import a Strudel program
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    pack: PackArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the scores and effects, or with --pack, the pack's own
    #[command(after_help = EXAMPLES)]
    List,
    /// Print a score's or an effect's table entry, to start a pack's own from
    #[command(after_help = EXAMPLES)]
    Show { id: String },
    /// Print START END VALUE for each event of a pattern, with times in cycles
    #[command(after_help = EXAMPLES)]
    Events {
        /// A pattern in mini-notation
        #[arg(allow_hyphen_values = true)]
        pattern: String,
        /// Print the events that start in this many cycles
        #[arg(long, value_name = "N", default_value_t = 1)]
        cycles: u64,
    },
    /// Print a Strudel program as a score's table entry, and name all that is left out
    #[command(after_help = EXAMPLES)]
    Import {
        /// The program, or - for standard input. It is parsed, and never run
        file: PathBuf,
        /// The score's id
        #[arg(long, default_value = "my.theme")]
        id: String,
    },
}

pub fn run(Args { command, pack }: Args, out: &mut dyn Write) -> Result<()> {
    let own = pack.open()?.map(|pack| pack.media.sounds.clone());
    match command.unwrap_or(Command::List) {
        Command::List => list(&own.map_or_else(catalog::sounds, Ok)?, out),
        Command::Show { id } => show(&id, own.unwrap_or_default(), out),
        Command::Events { pattern, cycles } => events(&pattern, cycles, out),
        Command::Import { file, id } => import(&file, &id, out),
    }
}

fn list(bank: &Bank, out: &mut dyn Write) -> Result<()> {
    for score in bank.scores() {
        writeln!(out, "score   {}", score.id)?;
    }
    for effect in bank.effects() {
        writeln!(out, "effect  {}", effect.id)?;
    }
    Ok(())
}

fn show(id: &str, own: Bank, out: &mut dyn Write) -> Result<()> {
    let mut bank = catalog::sounds()?;
    bank.overlay(own);
    match (bank.score(id), bank.effect(id)) {
        (Some(score), _) => Ok(writeln!(out, "{score}")?),
        (_, Some(effect)) => Ok(writeln!(out, "{effect}")?),
        _ => Err(Usage(format!(
            "there is no sound `{id}`: `undercroft sound list` has them all"
        ))
        .into()),
    }
}

fn import(file: &Path, id: &str, out: &mut dyn Write) -> Result<()> {
    let (bytes, name) = (input::read(file, strudel::MAX_BYTES)?, file.display());
    let imported =
        strudel::import(&String::from_utf8_lossy(&bytes), id).context(name.to_string())?;
    for remark in &imported.remarks {
        eprintln!("warning: {remark}");
    }
    Ok(writeln!(out, "{}", imported.score)?)
}

fn events(source: &str, cycles: u64, out: &mut dyn Write) -> Result<()> {
    let pattern = Pattern::parse(source).map_err(|error| point_at(&error, source))?;
    for cycle in 0..cycles {
        for event in pattern.events(cycle)? {
            writeln!(out, "{event}")?;
        }
    }
    Ok(())
}

/// The error, and under it the faulty line with a caret at the fault.
fn point_at(error: &PatternError, source: &str) -> anyhow::Error {
    let Some(place) = error.place() else {
        return anyhow!("{error}");
    };
    let line = source.lines().nth(place.line - 1).unwrap_or_default();
    let before = (place.column - 1).min(CONTEXT);
    let shown = line.chars().skip(place.column - 1 - before);
    let shown: String = shown
        .take(before + CONTEXT)
        .map(|character| {
            if character.is_control() {
                ' '
            } else {
                character
            }
        })
        .collect();
    anyhow!("{error}\n  {shown}\n  {}^", " ".repeat(before))
}
