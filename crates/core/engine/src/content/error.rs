//! What is wrong with a table, and where.

use std::fmt;

/// Prints as ``content/1/enemies.ron:12: `[3].health`: expected integer``.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ContentError {
    pub file: String,
    /// Counted from 1. A file that is missing or unused has none.
    pub line: Option<usize>,
    /// The path to the value at fault, unless that is the whole file.
    pub field: Option<String>,
    pub cause: String,
}

impl ContentError {
    pub(super) fn of_file(file: &str, cause: &str) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
            field: None,
            cause: cause.to_owned(),
        }
    }
}

impl fmt::Display for ContentError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.file)?;
        if let Some(line) = self.line {
            write!(out, ":{line}")?;
        }
        if let Some(field) = &self.field {
            write!(out, ": `{field}`")?;
        }
        write!(out, ": {}", self.cause)
    }
}
