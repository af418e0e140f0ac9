//! Tables of what each key and each of the gamepad's buttons does, as they are bound now.

use input::Bindings;
use leptos::prelude::*;
use ui::caps;

/// As [`ui::Screen::KEYS`].
pub type KeyRows = &'static [(&'static str, &'static str)];

pub const SHELL_KEYS: KeyRows = &[
    ("Esc", "Pause, or close a window"),
    ("?", "Help"),
    ("M", "Sound on or off"),
    ("T", "Tell a screen reader how things stand"),
    ("F8", "Export your profile"),
    ("F9", "Settings, and import a profile"),
];

const PAD_ROWS: KeyRows = &[
    ("D-pad", "Move, as the left stick does"),
    ("A", "Choose"),
    ("B", "Go back"),
    ("Start", "Pause"),
    ("Select", "Move among the buttons on screen"),
];

/// The keys in a row's first column that may be rebound.
pub fn bindable(keys: &'static str) -> impl Iterator<Item = &'static str> {
    keys.split(' ')
        .filter(|word| Bindings::name_of(word).is_some())
}

pub fn key_list(rows: impl Iterator<Item = &'static (&'static str, &'static str)>) -> AnyView {
    let bindings = untrack(caps::bindings);
    let rows = rows.map(|(keys, does)| {
        let words = keys.split(' ').map(|word| bindings.key_for(word));
        row(words, does)
    });
    list("Keys", rows.collect())
}

/// `rows` says what the keys do that the present screen has put on the spare buttons.
pub fn pad_list(rows: KeyRows) -> AnyView {
    let spare = untrack(caps::pad_keys).iter().filter_map(|(button, key)| {
        let (_, does) = rows
            .iter()
            .find(|(keys, _)| keys.split(' ').any(|word| word == *key))?;
        Some((button.name(), *does))
    });
    let all = PAD_ROWS.iter().copied().chain(spare);
    list(
        "Gamepad",
        all.map(|(button, does)| row([button].into_iter(), does))
            .collect(),
    )
}

fn list(name: &'static str, rows: Vec<AnyView>) -> AnyView {
    view! { <div tabindex="0" role="group" aria-label=name><dl class="key-list">{rows}</dl></div> }
        .into_any()
}

fn row<'a>(words: impl Iterator<Item = &'a str>, does: &'static str) -> AnyView {
    let word = |word: &str| match word.starts_with(char::is_lowercase) {
        true => format!("{word} ").into_any(),
        false => view! { <kbd>{word.to_owned()}</kbd> " " }.into_any(),
    };
    view! { <div><dt>{words.map(word).collect_view()}</dt><dd>{does}</dd></div> }.into_any()
}
