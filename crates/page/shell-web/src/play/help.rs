//! A game's rules and keys.

use leptos::prelude::*;
use ui::{Dialog, ScreenEntry, StageKeys};

use crate::controls::{KeyRows, SHELL_KEYS, key_list, pad_list};
use crate::widgets::Entry;

#[component]
pub fn Help(
    screen: ScreenEntry,
    #[prop(optional_no_strip)] stage_keys: Option<StageKeys>,
    on_close: UnsyncCallback<()>,
) -> impl IntoView {
    let about = screen.game.about();
    let topics = screen.game.edition().help.iter().map(|topic| {
        view! { <Entry sprite=topic.sprite name=topic.title text=topic.text /> }
    });
    let in_play: KeyRows = stage_keys.map_or(screen.keys, |(_, keys)| keys);
    let stage_keys = stage_keys.map(|(name, keys)| {
        view! { <h3>{format!("Keys in {name}")}</h3> {key_list(keys.iter())} }
    });
    view! {
        <Dialog title=format!("How to play {}", about.name) icon=about.emblem class="wide" on_close>
            <ul class="entries" tabindex="0" aria-label="Rules">{topics.collect_view()}</ul>
            {stage_keys}
            <h3>"Keys"</h3>
            {key_list(screen.keys.iter().chain(SHELL_KEYS))}
            <h3>"Gamepad"</h3>
            {pad_list(in_play)}
            <p class="dim footnote">{format!("Keys can be changed in Settings. Inspired by {}.", about.inspired_by)}</p>
        </Dialog>
    }
}
