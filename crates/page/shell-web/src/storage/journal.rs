//! The unload journal's place in local storage.

use crate::browser::local_storage;

/// Released pages write their journal under this name.
const KEY: &str = "undercroft-parting";

pub fn read() -> Option<String> {
    local_storage()?.get_item(KEY).ok()?
}

pub fn write(text: Option<&str>) {
    let Some(storage) = local_storage() else {
        return;
    };
    let is_stored = text.is_some_and(|text| storage.set_item(KEY, text).is_ok());
    // If there was no room for this one, an older one would undo later writes.
    if !is_stored {
        let _ = storage.remove_item(KEY);
    }
}
