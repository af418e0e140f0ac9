//! Keeps the last run's rank note over a reload. Like the end screen that shows it, it belongs to the tab.

use shell::outbox::LastRun;

use crate::browser;

const KEY: &str = "undercroft:last-run";

pub fn recall() -> Option<LastRun> {
    let kept = browser::session_storage()?.get_item(KEY).ok()??;
    serde_json::from_str(&kept).ok()
}

/// If storage refuses, only the note is lost: a run that waits to be sent is in the profile.
pub fn keep(last: Option<&LastRun>) {
    let Some(storage) = browser::session_storage() else {
        return;
    };
    let _ = match last.and_then(|last| serde_json::to_string(last).ok()) {
        Some(text) => storage.set_item(KEY, &text),
        None => storage.remove_item(KEY),
    };
}
