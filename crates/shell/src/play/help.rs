//! A game's rules and keys.

use leptos::prelude::*;
use ui::{Dialog, ScreenEntry};

use crate::book::Entry;

const SHELL_KEYS: [(&str, &str); 5] = [
    ("Esc", "Pause, or close a window"),
    ("?", "This help"),
    ("M", "Sound on or off"),
    ("F8", "Export your profile"),
    ("F9", "Settings, and import a profile"),
];

#[component]
pub fn Help(screen: ScreenEntry, on_close: UnsyncCallback<()>) -> impl IntoView {
    let about = screen.game.about();
    let topics = about.help.iter().map(|topic| {
        view! { <Entry sprite=topic.sprite name=topic.title text=topic.text /> }
    });
    let keys = screen.keys.iter().chain(&SHELL_KEYS).map(|(key, does)| {
        view! { <div><dt><kbd>{*key}</kbd></dt><dd>{*does}</dd></div> }
    });
    view! {
        <Dialog title=format!("How to play {}", about.name) icon=about.emblem class="wide" on_close>
            <ul class="entries" tabindex="0" aria-label="Rules">{topics.collect_view()}</ul>
            <h3>"Keys"</h3>
            <dl class="key-list" tabindex="0">{keys.collect_view()}</dl>
            <p class="dim footnote">{format!("Inspired by {}.", about.inspired_by)}</p>
        </Dialog>
    }
}
