//! What is wrong with a table, and where.

use std::{fmt, ptr};

use serde::de;

use crate::node::{Node, Place};
use crate::shape::Shape;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fault {
    pub place: Place,
    /// See [`Node::spell`]. It is empty for the whole file.
    pub field: String,
    pub cause: String,
}

impl Fault {
    /// Of the value at `path`.
    pub fn at(root: &Node, path: &[usize], cause: &str) -> Self {
        Self {
            place: root.at(path).unwrap_or(root).place,
            field: root.spell(path),
            cause: cause.to_owned(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { line, column, .. } = self.place;
        write!(out, "line {line}, column {column}: {}", self.cause)
    }
}

impl std::error::Error for Fault {}

/// Why a reading ended early. It is one pointer wide, as the code for every type of every table passes it on.
#[derive(Debug)]
pub(crate) struct Stop(pub Box<Stopped>);

#[derive(Debug)]
pub(crate) struct Stopped {
    pub reason: Reason,
    /// The address of the innermost value that was being read.
    culprit: Option<usize>,
}

#[derive(Debug)]
pub(crate) enum Reason {
    Cause(String),
    Missing(&'static str),
    /// It came to a probe, and wanted this.
    Probed(Shape),
}

impl Stop {
    pub fn new(reason: Reason) -> Self {
        let culprit = None;
        Self(Box::new(Stopped { reason, culprit }))
    }

    pub fn because(cause: String) -> Self {
        Self::new(Reason::Cause(cause))
    }

    #[inline(never)]
    pub fn within(mut self, node: &Node) -> Self {
        self.0.culprit.get_or_insert(ptr::from_ref(node).addr());
        self
    }

    pub fn path_in(&self, root: &Node) -> Vec<usize> {
        let is_culprit = |node: &Node| self.0.culprit == Some(ptr::from_ref(node).addr());
        root.path_to(&is_culprit).unwrap_or_default()
    }

    pub fn into_fault(self, root: &Node) -> Fault {
        Fault::at(root, &self.path_in(root), &self.to_string())
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.reason {
            Reason::Cause(cause) => out.write_str(cause),
            Reason::Missing(field) => write!(out, "it needs the field `{field}`"),
            Reason::Probed(shape) => write!(out, "expected {shape}"),
        }
    }
}

impl std::error::Error for Stop {}

impl de::Error for Stop {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::because(cause.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(Reason::Missing(field))
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::because(format!("the field `{field}` is given twice"))
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        let known = known.join(", ");
        Self::because(format!("unknown field `{field}`; choose from: {known}"))
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        let known = known.join(", ");
        Self::because(format!("unknown word `{word}`; choose from: {known}"))
    }
}
