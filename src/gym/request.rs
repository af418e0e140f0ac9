//! A program's answer to a turn: an action, perhaps at a time, or a wait.

use engine::{Millis, Refused};
use serde::Deserialize;
use serde_json::Value;

use super::Session;
use crate::input::BadLine;

#[derive(Debug, thiserror::Error)]
pub enum Rejected {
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

pub fn parse(line: Result<String, BadLine>) -> Result<Value, Rejected> {
    let mut request = serde_json::from_str(&line?)?;
    drop_zero_fractions(&mut request);
    Ok(request)
}

/// An error means that nothing changed.
pub fn obey(session: &mut Session, request: &Value) -> Result<(), Rejected> {
    if session.run().outcome().is_some() {
        return Err(Refused::Ended.into());
    }
    let time = |at: &Value| Millis::deserialize(at).map_err(|_| Rejected::Time);
    let fields = request.as_object().map_or(0, |fields| fields.len());
    let (at, action) = match (request.get("at"), request.get("action"), fields) {
        (Some(at), None, 1) => return Ok(session.wait(time(at)?)?),
        (Some(at), Some(action), 2) => (time(at)?, action),
        _ => (session.now(), request),
    };
    let encoded = session.run().encode_json(action);
    let encoded = encoded.ok_or(Rejected::Unlisted)?;
    // A deadline may open the way for an action, as when the lava ends a stage.
    if session.has_deadline_by(at) && !session.allows_by(at, &encoded) {
        return Err(Rejected::Unlisted);
    }
    session.act(at, &encoded).map_err(|refused| match refused {
        Refused::Rule(_) | Refused::Unknown => Rejected::Unlisted,
        other => other.into(),
    })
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
