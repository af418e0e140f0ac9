//! The unload journal.
//!
//! A database write that is under way as the page closes may never finish. Local storage is written at
//! once, so a journal there carries such writes to the next visit.

use serde::{Deserialize, Serialize};

use super::entries::Changes;

#[derive(Serialize, Deserialize)]
struct Journal {
    tab: String,
    changes: Changes,
}

pub(super) fn write(tab: &str, changes: Changes) -> String {
    let tab = tab.to_owned();
    serde_json::to_string(&Journal { tab, changes }).expect("a journal is plain data")
}

/// What the last tab to hold the lease left. Any other tab's journal is older than the database.
pub(super) fn read(text: &str, last_holder: Option<&str>) -> Option<Changes> {
    let journal: Journal = serde_json::from_str(text).ok()?;
    (journal.tab == last_holder?).then_some(journal.changes)
}
