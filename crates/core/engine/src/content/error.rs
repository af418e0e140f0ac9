//! What is wrong with a table, and where.

use std::fmt;

use tables::{Fault, Place};

/// Prints as ``content/1/enemies.ron:12: `rat.health`: expected a whole number``.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ContentError {
    pub file: String,
    /// A file that is missing or unused has none.
    pub place: Option<Place>,
    /// The path to the value at fault. It is empty for the whole file.
    pub field: String,
    pub cause: String,
}

impl ContentError {
    pub fn new(file: &str, fault: Fault) -> Self {
        Self {
            file: file.to_owned(),
            place: Some(fault.place),
            field: fault.field,
            cause: fault.cause,
        }
    }

    pub fn of_file(file: &str, cause: &str) -> Self {
        Self {
            file: file.to_owned(),
            place: None,
            field: String::new(),
            cause: cause.to_owned(),
        }
    }
}

impl fmt::Display for ContentError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.file)?;
        if let Some(place) = self.place {
            write!(out, ":{}", place.line)?;
        }
        if !self.field.is_empty() {
            write!(out, ": `{}`", self.field)?;
        }
        write!(out, ": {}", self.cause)
    }
}
