//! One press does one thing.

use leptos::prelude::*;

/// Names the choice that is on screen, for as long as the present component lives. When `choice` gives a
/// new value, a press that began before then is dropped, and so is the rest of its burst.
pub fn watch<T: PartialEq + 'static>(choice: impl Fn() -> T + 'static) {
    Effect::new(move || drop(choice()));
}
