//! `undercroft replay`

use std::io::Write;

use anyhow::Result;
use engine::{AnyRun, Options, Outcome, Rules, Seed};
use serde::Serialize;

use crate::arguments::PackArgs;
use crate::exit::Usage;
use crate::runs;

const EXAMPLES: &str = "\
Exits with 1, and says why, if the record is cut short, altered, newer than this program or over 20 MB.

Examples:
  undercroft replay run.txt
  undercroft replay runs/*.txt --json
  undercroft replay UC1-0NHQ4YBG... --json
  undercroft replay 'http://127.0.0.1:8417/#/replay/UC1-0NHQ4YBG...'
  undercroft replay run.txt --actions | undercroft play temple --rules 1 --seed 7 --json";

/// Replay a record, and verify that it ends as it claims
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Record files, - for standard input, share codes or whole links
    #[arg(value_name = "FILE|CODE", required = true)]
    source: Vec<String>,
    #[command(flatten)]
    pack: PackArgs,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print each action instead, as lines on which `play --json` plays the same run
    #[arg(long, conflicts_with = "json")]
    actions: bool,
}

#[derive(Serialize)]
struct Verified<'a> {
    /// Given where there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'a str>,
    game: &'a str,
    rules: Rules,
    seed: Seed,
    actions: usize,
    outcome: Option<&'a Outcome>,
    options: &'a Options,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    args.pack.open()?;
    if args.actions && runs::sources_among(&args.source).len() > 1 {
        return Err(Usage("--actions takes one record".to_owned()).into());
    }
    runs::open_each(&args.source, |run, source| {
        if let Some(source) = source.filter(|_| !args.json) {
            writeln!(out, "== {source:.80}")?;
        }
        write(&args, run, source, out)
    })
}

fn write(args: &Args, run: &dyn AnyRun, source: Option<&str>, out: &mut dyn Write) -> Result<()> {
    let record = run.record();
    if args.actions {
        if record.options.is_debug() {
            eprintln!("warning: this is a debug run, and its cheats are left out");
        }
        for line in runs::action_lines(run) {
            writeln!(out, "{line}")?;
        }
    } else if args.json {
        let verified = Verified {
            source,
            game: &record.game,
            rules: record.rules,
            seed: record.seed,
            actions: record.log.len(),
            outcome: record.outcome.as_ref(),
            options: &record.options,
        };
        writeln!(out, "{}", serde_json::to_string(&verified)?)?;
    } else {
        writeln!(out, "{}\n{}", runs::title(run), runs::summary(run))?;
        writeln!(out, "Verified under rules {}.", record.rules)?;
    }
    Ok(())
}
