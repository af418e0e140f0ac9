//! Runs as the commands read, save and describe them.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use engine::record::MAX_CODE_BYTES;
use engine::{AnyRun, BadOptions, Options, Outcome, Pack, Record, RecordError, Seed, pack, text};
use serde_json::{Value, json};

use crate::{files, input, pack_files};

/// Hands over the run of each file or code, with that source if there are several. One that fails stops no other.
pub fn open_each(
    arguments: &[String],
    mut take: impl FnMut(&dyn AnyRun, Option<&str>) -> Result<()>,
) -> Result<()> {
    let sources = sources_among(arguments);
    if let [only] = &sources[..] {
        return take(&*open(only)?, None);
    }
    let mut failures = 0;
    for source in &sources {
        match open(source) {
            Ok(run) => take(&*run, Some(source))?,
            Err(error) => {
                eprintln!("error: {error:#}");
                failures += 1;
            }
        }
    }
    ensure!(
        failures == 0,
        "{failures} of {} records do not open",
        sources.len()
    );
    Ok(())
}

/// A code that was wrapped and then pasted without quotes arrives in pieces, which are joined again.
pub fn sources_among(arguments: &[String]) -> Vec<String> {
    let is_file = |text: &str| text == "-" || Path::new(text).exists();
    let has_code = |text: &str| text.to_uppercase().contains("UC1-");
    let has_files = arguments.iter().any(|argument| is_file(argument));
    let mut sources: Vec<String> = Vec::new();
    for argument in arguments {
        let goes_on = |last: &&mut String| match has_code(last) && !is_file(last) {
            true => !has_code(argument) && !is_file(argument),
            false => !has_files,
        };
        match sources.last_mut().filter(goes_on) {
            Some(last) => *last += &format!(" {argument}"),
            None => sources.push(argument.clone()),
        }
    }
    sources
}

/// Replays and verifies a record given as a file, `-`, a code or a link.
pub fn open(source: &str) -> Result<Box<dyn AnyRun>> {
    let path = Path::new(source);
    if source == "-" || path.exists() {
        let name = if source == "-" {
            "standard input"
        } else {
            source
        };
        let bytes = input::read(path, MAX_CODE_BYTES)?;
        return replay(&String::from_utf8_lossy(&bytes)).context(name.to_owned());
    }
    replay(source).map_err(|error| match error.downcast_ref() {
        Some(RecordError::NotACode) => anyhow!("there is no file `{source:.80}`, and {error}"),
        _ => error,
    })
}

fn replay(text: &str) -> Result<Box<dyn AnyRun>> {
    let record = Record::from_code(text)?;
    if record.options.pack().is_some() && pack::has_code(text) {
        pack_files::examine(&Pack::from_code(text)?)?;
    }
    catalog::resume(&record).map_err(|error| match error {
        RecordError::Start(BadOptions::MissingPack(_)) => anyhow!("{error}: give it with --pack"),
        other => other.into(),
    })
}

/// A record file holds the share code as one line of text.
pub fn save(path: &Path, run: &dyn AnyRun) -> Result<()> {
    files::write(path, file_text(run))
}

/// The same for a file that may hold the only copy of the run so far.
pub fn save_over(path: &Path, run: &dyn AnyRun) -> Result<()> {
    let saved = files::replace(path, |file| Ok(file.write_all(file_text(run).as_bytes())?));
    saved.with_context(|| files::cannot_write(path))
}

fn file_text(run: &dyn AnyRun) -> String {
    run.record().to_code() + "\n"
}

/// The run as `play --json` takes it. Each action's time brings on the deadlines before it, so only one
/// that comes last needs a line of its own.
pub fn action_lines(run: &dyn AnyRun) -> Vec<Value> {
    let moves = run
        .log()
        .actions()
        .into_iter()
        .filter_map(|index| run.log().get(index));
    let line = |(at, encoded)| match run.action_json(encoded) {
        Some(action) => json!({ "at": at, "action": action }),
        None => json!({ "at": at }),
    };
    moves.map(line).collect()
}

/// Such as "Crypt, seed 7 (BBB-BBB-BBK), difficulty=normal".
pub fn title(run: &dyn AnyRun) -> String {
    let (name, seed) = (run.about().name, seed_text(run.seed()));
    format!("{name}, {seed}{}", options_text(run.options()))
}

pub fn seed_text(seed: Seed) -> String {
    format!("seed {seed} ({})", seed.code())
}

/// Each option that has a value, after a comma.
pub fn options_text(options: &Options) -> String {
    let set = options.iter().filter(|(_, value)| !value.is_empty());
    set.map(|(key, value)| format!(", {key}={value}")).collect()
}

/// How the run stands, and then its statistics, a line each.
pub fn summary(run: &dyn AnyRun) -> String {
    let mut lines = vec![match run.outcome() {
        Some(Outcome { won, score, cause }) => {
            format!(
                "{}: {cause}. Score {score}.",
                if *won { "Won" } else { "Lost" }
            )
        }
        None => "The run is not over yet.".to_owned(),
    }];
    let report = run.report();
    let mut rows = vec![
        (run.about().depth_name, run.depth().to_string()),
        ("actions", run.log().len().to_string()),
        ("play time", text::clock(run.log().millis())),
    ];
    if run.result_millis() != run.log().millis() {
        rows.push(("won in", text::clock(run.result_millis())));
    }
    rows.extend(
        report
            .stats
            .iter()
            .map(|stat| (stat.label, stat.value.to_string())),
    );
    let width = rows
        .iter()
        .map(|(label, _)| label.chars().count())
        .max()
        .unwrap_or(0);
    for (label, value) in rows {
        lines.push(format!("  {:<width$} {value:>8}", label.to_lowercase()));
    }
    if !report.build.is_empty() {
        lines.push(format!(
            "Build: {}",
            names_of(&report.build, run).join(", ")
        ));
    }
    for achievement in run.about().achievements {
        if report.achievements.contains(&achievement.id) {
            lines.push(format!("Achievement: {}", achievement.name));
        }
    }
    if let Some(actions) = run.options().practice_from() {
        lines.push(format!("Practice, from action {actions} on."));
    }
    if report.assisted {
        lines.push("Hints were taken.".to_owned());
    }
    lines.join("\n")
}

/// The names of these entries in the codex of the run's edition.
fn names_of(ids: &[String], run: &dyn AnyRun) -> Vec<String> {
    let game = catalog::game_of(run);
    let codex = game.map(|game| game.codex()).unwrap_or_default();
    let name = |id: &String| {
        let entry = codex.iter().find(|entry| entry.id == *id);
        entry.map_or(id, |entry| &entry.name).clone()
    };
    ids.iter().map(name).collect()
}
