//! The profile's part of the settings: export, and going back from an import.

use leptos::prelude::*;
use profile::KEY_WARNING;
use profile::storage::{Replaced, Risk};
use routes::Route;
use ui::{Button, Confirm};

use super::import::{self, ImportButton};
use crate::app::use_app;
use crate::browser;

#[component]
pub fn ProfileForm() -> impl IntoView {
    let app = use_app();
    let store = app.store;
    let go_moving = move || {
        app.go(&Route::Move {
            path: String::new(),
        })
    };
    let kept_aside = |(name, text): (String, String)| {
        let what = name.rsplit_once(' ').map_or(&*name, |(what, _)| what);
        let label = format!("Export the unreadable {what}");
        let caution = (what == "profile").then(|| {
            view! { <p class="dim">"An unreadable profile may hold your leaderboard key. Keep it private."</p> }
        });
        view! {
            <Button icon="ui.warning" label on_press=move || browser::download(&format!("{name}.txt"), &text) />
            {caution}
        }
    };
    view! {
        <h2 class="heading">"Profile"</h2>
        {move || match store.failure() {
            Some(cause) => view! { <p class="bad">{cause} " Nothing is being saved."</p> }.into_any(),
            None => view! { <p class="dim">{whereabouts(store.risk())}</p> }.into_any(),
        }}
        <div class="pairs">
            <Button icon="ui.share" label="Export" on_press=move || store.export() />
            <ImportButton />
        </div>
        {app.races.map(|_| view! { <Button icon="ui.race" label="Move to another device" on_press=go_moving /> })}
        <KeyWarning />
        {move || store.aside().into_iter().map(kept_aside).collect_view()}
        {move || store.replaced().into_iter().map(earlier_profile).collect_view()}
    }
}

/// To go with any export. It shows nothing for a profile that has no leaderboard key.
#[component]
pub fn KeyWarning() -> impl IntoView {
    let store = use_app().store;
    move || {
        let has_key = store.with(|profile| profile.online.has_key());
        has_key.then(|| view! { <p class="dim">{KEY_WARNING}</p> })
    }
}

fn whereabouts(risk: Option<Risk>) -> &'static str {
    match risk {
        Some(Risk::TiedToPath) => {
            "Firefox loses it if this file is moved or renamed. Export it to keep a copy."
        }
        _ if browser::is_framed() => {
            "Inside another site's page, a browser may soon forget it. Export it to keep a copy."
        }
        Some(Risk::Eviction) => {
            "It is kept only in this browser, which may clear it. Export it to keep a copy."
        }
        None => "It is kept only in this browser. Export it to keep a copy.",
    }
}

fn earlier_profile(earlier: Replaced) -> impl IntoView {
    let app = use_app();
    let at = earlier.at;
    let title = format!("Your profile until {}", browser::local_time(at));
    let summary = earlier.backup.summary();
    let warning = format!("It has {summary}. Deleting it cannot be undone.");
    let is_deleting = RwSignal::new(false);
    let (is_merging, other) = (
        RwSignal::new(false),
        StoredValue::new(earlier.backup.clone()),
    );
    let on_close = UnsyncCallback::new(move |()| is_merging.set(false));
    let go_back = move || {
        app.store.go_back(earlier.clone());
        app.replace(&Route::Hub);
    };
    view! {
        <div class="profile-summary well" role="group" aria-label=title.clone()>
            <p><strong>{title.clone()}</strong>{summary}</p>
            <p class="dim">"If you go back to it, the present profile is kept here in its place."</p>
            <div class="pairs">
                <Button icon="ui.undo" label="Go back to it" on_press=go_back />
                <Button icon="ui.again" label="Merge it in" on_press=move || is_merging.set(true) />
                <Button icon="ui.close" label="Delete it" on_press=move || is_deleting.set(true) />
            </div>
        </div>
        <Show when=move || is_merging.get()>{untrack(|| import::offer(other.get_value(), on_close))}</Show>
        <Show when=move || is_deleting.get()>
            <Confirm
                title="Delete this earlier profile?"
                text=warning.clone()
                yes="Delete"
                on_yes=move || app.store.forget_replaced(at)
                on_no=move || is_deleting.set(false)
            />
        </Show>
    }
}
