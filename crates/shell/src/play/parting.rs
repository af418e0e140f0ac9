//! A move made in the page's last moment.
//!
//! Runs are saved just after a move is painted, and a database write that begins as the page closes
//! may never finish. Local storage is written at once, so it carries such a save to the next visit.

use engine::Record;
use leptos::prelude::*;
use profile::Save;
use web_sys::Storage;

use crate::storage::Store;

const KEY: &str = "undercroft-parting";

pub fn leave(slot: &str, save: &Save) {
    let note = format!("{slot}\n{}", save.to_json());
    let _ = local_storage().map(|storage| storage.set_item(KEY, &note));
}

/// Once a run has ended, its note could only revive it in the next run of its seed.
pub fn forget() {
    let _ = local_storage().map(|storage| storage.remove_item(KEY));
}

/// Takes in what the last visit left, if it continues the run that is stored.
pub fn collect(store: Store) -> Option<()> {
    let storage = local_storage()?;
    let note = storage.get_item(KEY).ok()??;
    storage.remove_item(KEY).ok()?;
    let (slot, json) = note.split_once('\n')?;
    let (left, stored) = (Save::from_json(json).ok()?, store.save_of(slot)?);
    let [later, earlier] = [&left, &stored].map(|save| Record::from_code(&save.code).ok());
    continues(&later?, &earlier?).then(|| store.put_save(slot, left))
}

fn continues(later: &Record, earlier: &Record) -> bool {
    let first_moves = later.log.iter().take(earlier.log.len());
    (&later.game, later.seed, &later.options) == (&earlier.game, earlier.seed, &earlier.options)
        && first_moves.eq(earlier.log.iter())
}

fn local_storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}
