//! A game's tables: the files of an edition, the one loader that reads them, and handles to their entries.

mod error;
mod files;
mod handle;
mod loader;
mod outline;
mod registry;
mod table;

use std::collections::BTreeSet;

pub use self::error::ContentError;
pub use self::files::{Files, Source};
pub use self::handle::{Entry, Handle};
pub(crate) use self::loader::load_with_outline;
pub use self::loader::{Loader, Ruleset, load, parse};
pub use self::outline::{EntryKind, File, Outline, apart};
pub use self::table::{HandleSet, Table};

/// How a content check says that no run can reach an entry. A pack may leave ours so, but not its own.
pub const UNREACHABLE: &str = "can never appear";

/// A fault for each id that stands in `ids` more than once.
pub fn repeated_ids<'a>(kind: &str, ids: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let mut faults = Vec::new();
    for id in ids {
        if !seen.insert(id) {
            faults.push(format!("{kind} `{id}` is defined twice"));
        }
    }
    faults
}
