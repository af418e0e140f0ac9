//! An edition's files as the loader read them, for the workshop's forms.

use tables::{Node, Schema};

use super::registry;

pub struct Outline {
    /// In the order in which they were read.
    pub files: Vec<File>,
    pub kinds: Vec<EntryKind>,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub root: Node,
    /// Ask it only within [`apart`].
    pub schema: Schema,
}

/// One table's entries.
pub struct EntryKind {
    /// See [`Entry::KIND`](super::Entry::KIND).
    pub name: &'static str,
    /// Its file, or its folder.
    pub file: String,
    pub ids: Vec<String>,
}

/// Lets `work` read tables outside any ruleset. Every id that they mention is taken on trust.
pub fn apart<T>(work: impl FnOnce() -> T) -> T {
    registry::scoped(work)
}
