//! What scores and effects share in being read from RON and written back.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;

use crate::PatternError;

/// An entry stands two levels deep in its file, and must still fit 120 columns there.
const ENTRY_WIDTH: usize = 108;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SoundError {
    #[error("line {line}, column {column}: {cause}")]
    Table {
        line: usize,
        column: usize,
        cause: String,
    },
    #[error(transparent)]
    Pattern(#[from] PatternError),
    #[error("{name} must be from {} to {}, not {value}", range.start(), range.end())]
    OutOfRange {
        name: &'static str,
        value: f32,
        range: RangeInclusive<f32>,
    },
    #[error("the voice `{voice}` plays in a section `{section}` that the form lacks")]
    UnknownSection { voice: String, section: String },
    #[error("`{0}` is defined twice")]
    Duplicate(String),
    #[error("`{id}`: {cause}")]
    Entry { id: String, cause: Box<SoundError> },
}

pub(crate) fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T, SoundError> {
    tables::from_str(text).map_err(|fault| SoundError::Table {
        line: fault.place.line as usize,
        column: fault.place.column as usize,
        cause: fault.cause,
    })
}

/// An entry copied from a list brings the list's comma with it.
pub(crate) fn without_comma(entry: &str) -> &str {
    entry.trim_end().trim_end_matches(',')
}

pub(crate) fn within(
    name: &'static str,
    value: f32,
    range: RangeInclusive<f32>,
) -> Result<(), SoundError> {
    if range.contains(&value) {
        Ok(())
    } else {
        Err(SoundError::OutOfRange { name, value, range })
    }
}

/// A RON string that keeps its line breaks.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Writes fields with commas between them, going on to a new line at `indent` when one is full.
pub(crate) fn write_fields(
    formatter: &mut fmt::Formatter,
    fields: &[String],
    indent: &str,
) -> fmt::Result {
    let mut column = indent.len();
    for (index, field) in fields.iter().enumerate() {
        if index > 0 && column + field.len() > ENTRY_WIDTH {
            write!(formatter, ",\n{indent}")?;
            column = indent.len();
        } else if index > 0 {
            formatter.write_str(", ")?;
        }
        formatter.write_str(field)?;
        column += field.len() + 2;
    }
    Ok(())
}
