//! What to call a key, given the player's bindings and the device in their hands.

use input::Bindings;
use input::pad::Pad;
use leptos::prelude::*;

use crate::muted::is_muted;
use crate::{keys, lasting, settings};

/// The gamepad's spare buttons, each with the key that it presses.
pub type PadKeys = &'static [(Pad, &'static str)];

const MENU_KEYS: PadKeys = &[(Pad::A, "Enter"), (Pad::B, "Esc")];

thread_local! {
    static PAD_KEYS: ArcRwSignal<Vec<(u32, PadKeys)>> = ArcRwSignal::default();
    static PAD_IN_USE: ArcRwSignal<bool> = ArcRwSignal::default();
}

/// Tracked.
pub fn bindings() -> Bindings {
    settings::signal().with(|settings| Bindings::read(&settings.keys))
}

/// Whether the last input came from a gamepad.
pub fn pad_in_use() -> ArcRwSignal<bool> {
    lasting(PAD_IN_USE.with(Clone::clone))
}

/// Gives the gamepad's spare buttons their keys, for as long as the present component lives.
pub fn bind_pad(pad_keys: PadKeys) {
    if !is_muted() {
        let id = keys::next_id();
        PAD_KEYS.with(|all| all.write().push((id, pad_keys)));
        on_cleanup(move || PAD_KEYS.with(|all| all.write().retain(|(other, _)| *other != id)));
    }
}

/// The present screen's. Tracked.
pub fn pad_keys() -> PadKeys {
    let all = lasting(PAD_KEYS.with(Clone::clone));
    all.read().last().map_or(&[], |(_, pad_keys)| *pad_keys)
}

/// The gamepad's button for a key. Tracked.
pub fn pad_button(key: &str) -> Option<Pad> {
    let mut all = MENU_KEYS.iter().chain(pad_keys());
    all.find(|(_, pressed)| *pressed == key)
        .map(|(button, _)| *button)
}

/// What to press for what `key` does out of the box. Empty if the gamepad in use has no such button. Tracked.
pub fn cap(key: &str) -> String {
    match pad_in_use().get() {
        true => pad_button(key).map_or("", Pad::name).to_owned(),
        false => bindings().key_for(key).to_owned(),
    }
}

/// A sentence with each `{KEY}` in it replaced by what to press.
pub fn with_caps(sentence: &str) -> String {
    let mut parts = sentence.split(['{', '}']);
    let mut written = String::new();
    while let Some(words) = parts.next() {
        written += words;
        if let Some(key) = parts.next() {
            let cap = untrack(|| cap(key));
            written += if cap.is_empty() { key } else { &cap };
        }
    }
    written
}

/// Marks a control with its key.
#[component]
pub fn KeyCap(#[prop(into)] name: String) -> impl IntoView {
    let shown = Memo::new(move |_| cap(&name));
    view! { <kbd aria-hidden="true" hidden=move || shown.read().is_empty()>{shown}</kbd> }
}
