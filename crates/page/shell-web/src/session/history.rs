//! Remembers which run was played at each place in the browser's history, so that a reload or Back finds it.

use engine::Seed;
use leptos::prelude::window;

pub fn mark(seed: Seed) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state(&seed.to_string().into(), "");
    }
}

pub fn played_here() -> Option<Seed> {
    let state = window().history().ok()?.state().ok()?;
    state.as_string()?.parse().ok().map(Seed)
}
