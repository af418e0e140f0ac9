//! What the workshop's pages are built from.

mod bench;
mod catalogue;
mod dial;
mod fields;

use std::hash::Hash;

use leptos::prelude::*;

pub use self::bench::Bench;
pub use self::catalogue::Catalogue;
pub use self::dial::{Dial, number};
pub use self::fields::{Select, TextField};

/// Takes what a person has typed, or says what is wrong with it.
pub type Reader = UnsyncCallback<String, Result<(), String>>;

pub fn reader<Fault: ToString>(read: impl Fn(&str) -> Result<(), Fault> + 'static) -> Reader {
    UnsyncCallback::new(move |text: String| read(&text).map_err(|fault| fault.to_string()))
}

/// Builds a view from nothing whenever its key changes, so that no half-typed text outlives what it was for.
pub fn keyed<Key: Clone + Eq + Hash + Send + Sync + 'static>(
    key: impl Fn() -> Key + Send + Sync + 'static,
    build: impl Fn(Key) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    view! { <For each=move || [key()] key=Key::clone children=move |key| untrack(|| build(key)) /> }
        .into_any()
}
