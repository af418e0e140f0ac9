//! `undercroft review`

use std::io::Write;

use anyhow::Result;
use engine::AnyRun;
use engine::review::{Kind, Moment, Review};
use serde::Serialize;
use serde_json::Value;

use crate::arguments::PackArgs;
use crate::runs;

const EXAMPLES: &str = r#"With --json it prints {"moments":[{"action","kind","text","better"}]}. `action` counts the lines of
`replay --actions` from 0, and `better` is an action that `play --json` takes there, or null.

Examples:
  undercroft review run.txt
  undercroft review UC1-0NHQ4YBG... --all --json
  undercroft play crypt --resume run.txt --at 120    Try action 120 again"#;

/// Find the moments that decided a run, and what would have been better
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Record files, - for standard input, share codes or whole links
    #[arg(value_name = "FILE|CODE", required = true)]
    source: Vec<String>,
    #[command(flatten)]
    pack: PackArgs,
    /// List every mistake, and the luck of every fight
    #[arg(long)]
    all: bool,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Printed<'a> {
    /// Given where there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'a str>,
    moments: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    action: usize,
    kind: Kind,
    text: &'a str,
    better: Option<Value>,
    topic: &'a str,
    place: &'a str,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    args.pack.open()?;
    runs::open_each(&args.source, |run, source| {
        if let Some(source) = source.filter(|_| !args.json) {
            writeln!(out, "== {source:.80}")?;
        }
        write(&args, run, source, out)
    })
}

fn write(args: &Args, run: &dyn AnyRun, source: Option<&str>, out: &mut dyn Write) -> Result<()> {
    let review = Review::of(catalog::find(run.about().id)?, &run.record(), &mut |_| {})?;
    let decisive = review.decisive();
    let is_listed =
        |moment: &&Moment| decisive.contains(moment) || args.all && moment.kind != Kind::Best;
    let listed = review.moments.iter().filter(is_listed);
    if args.json {
        let moments = listed.map(|moment| line(moment, run)).collect();
        writeln!(
            out,
            "{}",
            serde_json::to_string(&Printed { source, moments })?
        )?;
        return Ok(());
    }
    writeln!(out, "{}\n{}", runs::title(run), review.headline())?;
    for Moment {
        action,
        place,
        topic,
        text,
        ..
    } in listed
    {
        writeln!(out, "\n{topic} · {place} · action {action}\n  {text}")?;
    }
    Ok(())
}

fn line<'a>(moment: &'a Moment, run: &dyn AnyRun) -> Line<'a> {
    Line {
        action: moment.action,
        kind: moment.kind,
        text: &moment.text,
        better: moment
            .better
            .first()
            .and_then(|better| run.action_json(better)),
        topic: &moment.topic,
        place: &moment.place,
    }
}
