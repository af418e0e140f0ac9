//! Play for programs: a line of JSON each way. No clock is read, so the same input gives the same run.

use std::collections::HashMap;
use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use engine::lean::Detail;
use engine::{AnyRun, Millis, Seed};
use serde_json::{Value, json};

use super::Opener;
use crate::arguments;
use crate::gym::{Session, request};
use crate::input::{BadLine, Lines};

const MOST_SAVES: usize = 10_000;

/// Positions and their play times, by name.
type Saves = HashMap<String, (Box<dyn AnyRun>, Millis)>;

pub(super) fn play(
    session: &mut Session,
    detail: Detail,
    open: impl Opener,
    out: &mut dyn Write,
) -> Result<()> {
    let mut saves = Saves::new();
    write_turn(session, detail, out)?;
    for line in Lines::new(open()?) {
        let line = line?;
        if line.as_ref().is_ok_and(String::is_empty) {
            continue;
        }
        match obey(session, &mut saves, line) {
            Ok(()) => write_turn(session, detail, out)?,
            Err(rejected) => write_line(json!({ "error": rejected.to_string() }).to_string(), out)?,
        }
    }
    Ok(())
}

fn obey(session: &mut Session, saves: &mut Saves, line: Result<String, BadLine>) -> Result<()> {
    let request = request::parse(line)?;
    let only_field = request.as_object().filter(|fields| fields.len() == 1);
    let order = only_field.and_then(|fields| fields.iter().next());
    match order.map(|(verb, argument)| (verb.as_str(), argument)) {
        Some(("reset", terms)) => reset(session, terms),
        Some(("save", name)) => save(session, saves, text_of(name, "a save's name")?),
        Some(("load", name)) => load(session, saves, &text_of(name, "a save's name")?),
        _ => Ok(request::obey(session, &request)?),
    }
}

fn reset(session: &mut Session, terms: &Value) -> Result<()> {
    let seed = match terms
        .as_object()
        .map(|terms| (terms.len(), terms.get("seed")))
    {
        Some((0, _) | (1, Some(Value::Null))) => arguments::random_seed(),
        Some((1, Some(seed))) => Seed::from_text(&text_of(seed, "a seed")?),
        _ => bail!(r#"write {{"reset":{{"seed":S}}}}, or {{"reset":{{}}}} for a random seed"#),
    };
    let options = session.run().options().clone().without_practice();
    let run = catalog::game_of(session.run())?.start(seed, &options)?;
    session.switch_to(run, 0)
}

fn save(session: &Session, saves: &mut Saves, name: String) -> Result<()> {
    let has_room = saves.len() < MOST_SAVES || saves.contains_key(&name);
    ensure!(
        has_room,
        "there are {MOST_SAVES} saves already: use a name again"
    );
    saves.insert(name, (session.run().duplicate(), session.now()));
    Ok(())
}

fn load(session: &mut Session, saves: &Saves, name: &str) -> Result<()> {
    let unknown = || format!("there is no save `{name:.80}`");
    let (saved, now) = saves.get(name).with_context(unknown)?;
    let mut run = saved.duplicate();
    run.mark_as_practice();
    session.switch_to(run, *now)
}

fn text_of(value: &Value, what: &str) -> Result<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        _ => bail!("{what} is a string or a number"),
    }
}

fn write_turn(session: &mut Session, detail: Detail, out: &mut dyn Write) -> Result<()> {
    if session.run().outcome().is_some() {
        // A client that has seen the outcome may read the record without closing our input.
        session.save()?;
    }
    write_line(session.take_turn(detail), out)
}

/// In one write, so that the reader wakes once.
fn write_line(line: String, out: &mut dyn Write) -> Result<()> {
    out.write_all((line + "\n").as_bytes())?;
    Ok(out.flush()?)
}
