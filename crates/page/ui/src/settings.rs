//! The player's settings, live. The shell loads and saves them.

use leptos::prelude::*;
use profile::Settings;

use crate::lasting;

thread_local! {
    static SETTINGS: ArcRwSignal<Settings> = ArcRwSignal::default();
}

pub fn signal() -> ArcRwSignal<Settings> {
    lasting(SETTINGS.with(Clone::clone))
}

/// Whether one of a screen's own remembered switches, such as `sweeper.remainders`, is on. Tracked.
pub fn is_on(id: &str) -> bool {
    signal().with(|settings| settings.switches.contains(id))
}

pub fn switch(id: &str, on: bool) {
    signal().update(|settings| {
        if on {
            settings.switches.insert(id.to_owned());
        } else {
            settings.switches.remove(id);
        }
    });
}
