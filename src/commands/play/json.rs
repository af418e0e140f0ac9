//! Play for programs: a line of JSON each way. No clock is read, so the same input gives the same run.

use std::io::Write;

use anyhow::Result;
use engine::{Choice, Millis, Outcome, Refused};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Opener;
use super::session::Session;
use crate::input::{BadLine, Lines};

#[derive(Serialize)]
struct Turn<'a> {
    view: Value,
    actions: Vec<&'a Value>,
    outcome: Option<&'a Outcome>,
    events: Vec<String>,
    at: Millis,
    deadline: Option<Millis>,
}

#[derive(Debug, thiserror::Error)]
enum Rejected {
    #[error(transparent)]
    Line(#[from] BadLine),
    #[error("the line is not JSON: {0}")]
    Json(#[from] serde_json::Error),
    #[error(r#"that is not one of `actions`, nor {{"at":MS,"action":...}} with one of them, nor {{"at":MS}}"#)]
    Unlisted,
    #[error(
        "`at` must be a whole number of milliseconds, from 0 to {}",
        Millis::MAX
    )]
    Time,
    #[error(transparent)]
    Refused(#[from] Refused),
}

pub(super) fn play(session: &mut Session, open: impl Opener, out: &mut dyn Write) -> Result<()> {
    let mut choices = write_turn(session, out)?;
    for line in Lines::new(open()?) {
        let line = line?;
        if line.as_ref().is_ok_and(String::is_empty) {
            continue;
        }
        match obey(session, &choices, line) {
            Ok(()) => choices = write_turn(session, out)?,
            Err(rejected) => write_line(out, &json!({ "error": rejected.to_string() }))?,
        }
    }
    Ok(())
}

fn obey(
    session: &mut Session,
    choices: &[Choice],
    line: Result<String, BadLine>,
) -> Result<(), Rejected> {
    let mut request: Value = serde_json::from_str(&line?)?;
    drop_zero_fractions(&mut request);
    if session.run().outcome().is_some() {
        return Err(Refused::Ended.into());
    }
    let time = |at: &Value| Millis::deserialize(at).map_err(|_| Rejected::Time);
    let fields = request.as_object().map_or(0, |fields| fields.len());
    let (at, action) = match (request.get("at"), request.get("action"), fields) {
        (Some(at), None, 1) => return Ok(session.wait(time(at)?)?),
        (Some(at), Some(action), 2) => (time(at)?, action),
        _ => (session.now(), &request),
    };
    // A deadline may open the way for an action, as when the lava ends a stage.
    let later = session.choices_after_deadlines(at);
    let mut listed = later.iter().chain(choices);
    let choice = listed.find(|choice| choice.json == *action);
    Ok(session.act(at, &choice.ok_or(Rejected::Unlisted)?.encoded)?)
}

/// Some languages write every number with a fraction, as `1500.0`.
fn drop_zero_fractions(value: &mut Value) {
    match value {
        Value::Array(items) => {
            for item in items {
                drop_zero_fractions(item);
            }
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                drop_zero_fractions(field);
            }
        }
        _ if value.is_f64() => {
            if let Some(whole) = value.as_f64().filter(|number| number.fract() == 0.0) {
                *value = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// Returns the moves that it listed.
fn write_turn(session: &mut Session, out: &mut dyn Write) -> Result<Vec<Choice>> {
    if session.run().outcome().is_some() {
        // A client that has seen the outcome may read the record without closing our input.
        session.save()?;
    }
    let events = session.take_news();
    let run = session.run();
    let choices = run.choices();
    let turn = Turn {
        view: run.view_json(),
        actions: choices.iter().map(|choice| &choice.json).collect(),
        outcome: run.outcome(),
        events,
        at: session.now(),
        deadline: run.deadline(),
    };
    write_line(out, &turn)?;
    Ok(choices)
}

fn write_line(out: &mut dyn Write, line: &impl Serialize) -> Result<()> {
    writeln!(out, "{}", serde_json::to_string(line)?)?;
    Ok(out.flush()?)
}
