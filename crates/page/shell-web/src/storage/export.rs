//! Exporting the profile, and saying what the file gives away.

use leptos::prelude::*;
use profile::KEY_WARNING;

use super::Store;
use crate::app::use_app;
use crate::browser;

/// Whatever calls this should show a [`KeyWarning`].
pub fn export_profile(store: Store) {
    let backup = untrack(|| store.backup());
    browser::download(&backup.file_name(&browser::today()), &backup.to_file());
    store.answer_offer();
}

/// Shows nothing for a profile that has no leaderboard key.
#[component]
pub fn KeyWarning() -> impl IntoView {
    let store = use_app().store;
    move || {
        let has_key = store.with(|profile| profile.online.has_key());
        has_key.then(|| view! { <p class="dim">{KEY_WARNING}</p> })
    }
}
