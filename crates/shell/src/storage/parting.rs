//! Writes made in the page's last moment.
//!
//! A database write that is under way as the page closes may never finish. Local storage is written at
//! once, so a note there carries such writes to the next visit.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::database::Change;
use super::local_storage;

const KEY: &str = "undercroft-parting";

#[derive(Default, Serialize, Deserialize)]
struct Note {
    tab: String,
    changes: BTreeMap<String, Option<String>>,
}

/// What this tab has begun to write, and has not heard the end of.
#[derive(Default)]
pub struct Unfinished {
    note: Note,
    writes: usize,
    is_away: bool,
    is_noted: bool,
}

impl Unfinished {
    pub fn of(tab: &str) -> Self {
        let mut unfinished = Self::default();
        unfinished.note.tab = tab.to_owned();
        unfinished
    }

    /// A page that is out of sight may be closed with no further warning.
    pub fn set_away(&mut self, is_away: bool) {
        self.is_away = is_away;
        if is_away && self.writes > 0 {
            self.leave_note();
        }
    }

    pub fn begin(&mut self, changes: &[Change]) {
        self.writes += 1;
        self.note.changes.extend(changes.iter().cloned());
        // A note that fell behind would undo this write.
        if self.is_away || self.is_noted {
            self.leave_note();
        }
    }

    pub fn end(&mut self, is_written: bool) {
        self.writes -= 1;
        // A closing page aborts its writes, and then the note is all that is left of them.
        if self.writes == 0 && (is_written || !self.is_away) {
            self.note.changes.clear();
            if std::mem::take(&mut self.is_noted) {
                remove_note();
            }
        }
    }

    /// Takes what the last tab to hold the lease left. Anything else is older than the database.
    pub fn collect(&mut self, last_holder: Option<&str>) -> Option<Vec<Change>> {
        self.note.changes.clear();
        let json = local_storage()?.get_item(KEY).ok()??;
        remove_note();
        let note: Note = serde_json::from_str(&json).ok()?;
        (note.tab == last_holder?).then(|| note.changes.into_iter().collect())
    }

    fn leave_note(&mut self) {
        let store = || {
            let json = serde_json::to_string(&self.note).ok()?;
            local_storage()?.set_item(KEY, &json).ok()
        };
        self.is_noted = store().is_some();
        if !self.is_noted {
            remove_note();
        }
    }
}

fn remove_note() {
    let _ = local_storage().map(|storage| storage.remove_item(KEY));
}
