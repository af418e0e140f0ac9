//! Who the player is to the server: a name, a secret key, and their consent.

use controls::route::Route;
use leptos::prelude::*;
use ranking::api::{self, Removed};
use ranking::clean_name;
use ui::{Button, Confirm, Dialog, settings};
use wasm_bindgen_futures::spawn_local;

use super::address::ServerField;
use super::client::{Call, sentence};
use super::server_url;
use crate::app::{App, use_app};
use crate::play::launch;
use crate::storage::Store;

const KEY_BYTES: usize = 16;

/// The player's key, if they have joined. Without it nothing of theirs can be sent. Tracked.
pub fn key(store: Store) -> Option<String> {
    store.with(|profile| (profile.online.has_joined()).then(|| profile.online.key.clone()))
}

/// Tracked.
pub fn name() -> String {
    settings::signal().with(|settings| clean_name(&settings.name).unwrap_or("Nameless").to_owned())
}

pub fn random_key() -> String {
    let mut bytes = [0; KEY_BYTES];
    let crypto = window().crypto();
    (crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)))
        .expect("every browser that runs WebAssembly has random numbers");
    format!("{:032x}", u128::from_be_bytes(bytes))
}

/// A run that was only glanced at before joining would otherwise wait behind its gate, unranked.
fn forget_runs_without_tickets(app: App) {
    let route = Route::parse(&location().hash().unwrap_or_default());
    let is_showing = |id: &str| matches!(&route, Route::Play { game, .. } if game == id);
    for screen in app.screens.iter().filter(|screen| !is_showing(screen.id())) {
        launch::forget_unplayed(app, *screen);
    }
}

/// Joining, leaving, the name and the server.
#[component]
pub fn Membership(#[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let app = use_app();
    let store = app.store;
    let has_joined = Memo::new(move |_| key(store).is_some());
    let has_server = Memo::new(|_| server_url().is_some());
    let typed = RwSignal::new(settings::signal().with_untracked(|settings| settings.name.clone()));
    let fault = RwSignal::new(None);
    let join = move || {
        let name = match clean_name(&typed.get_untracked()) {
            Ok(name) => name.to_owned(),
            Err(cause) => return fault.set(Some(cause.to_string())),
        };
        settings::signal().write().name = name;
        if !has_joined.get_untracked() {
            forget_runs_without_tickets(app);
        }
        store.update(|profile| {
            let key = &mut profile.online.key;
            if key.len() != 2 * KEY_BYTES || !key.bytes().all(|digit| digit.is_ascii_hexdigit()) {
                *key = random_key();
            }
            profile.online.consent = Some(true);
        });
        on_close.run(());
    };
    let leave = move || {
        store.update(|profile| profile.online.leave());
        on_close.run(());
    };
    let while_joined = move |yes, no| move || if has_joined.get() { yes } else { no };
    view! {
        <Dialog title=while_joined("Your name and rows", "Join the leaderboard") icon="ui.podium" on_close>
            <ServerField />
            <Show when=move || has_server.get()>
                <p class="dim">
                    "The server is sent your name, a random key, and each ranked run that you finish. "
                    "Anyone can see your rows and watch them. There is no account."
                </p>
                <label class="field">
                    <span class="field-label">"Your name"</span>
                    <input
                        class="text-field"
                        data-first
                        autocomplete="nickname"
                        spellcheck="false"
                        bind:value=typed
                        on:keydown=move |event| {
                            if event.key() == "Enter" && !event.is_composing() {
                                event.prevent_default();
                                join();
                            }
                        }
                    />
                </label>
                {move || fault.get().map(|fault| view! { <p class="bad" role="alert">{fault}</p> })}
                <Show when=move || has_joined.get()>
                    <p class="dim">"A new name reaches your rows with your next run."</p>
                </Show>
                <div class="actions">
                    <Button label=while_joined("Stop sending runs", "No, thanks") on_press=leave />
                    <Button class="primary" icon="ui.check" label=while_joined("Save name", "Join") on_press=join />
                </div>
                <Show when=move || store.with(|profile| !profile.online.key.is_empty())><Removal /></Show>
            </Show>
        </Dialog>
    }
}

#[component]
fn Removal() -> impl IntoView {
    let app = use_app();
    let is_asking = RwSignal::new(false);
    let report = RwSignal::new(String::new());
    let remove = move || {
        is_asking.set(false);
        app.store.update(|profile| profile.online.waiting.clear());
        let key = untrack(|| app.store.with(|profile| profile.online.key.clone()));
        spawn_local(async move {
            let call = Call::new("DELETE", api::ME).with_key(Some(key));
            report.try_set(match call.answer().await {
                Ok(Removed { rows }) => format!("Rows removed: {rows}."),
                Err(failure) => format!("Nothing was removed. {}", sentence(&failure)),
            });
            app.outbox.answers.update(|answers| *answers += 1);
        });
    };
    view! {
        <Button icon="ui.skull" label="Remove my rows" on_press=move || is_asking.set(true) />
        <p class="footnote" role="status">{report}</p>
        <Show when=move || is_asking.get()>
            <Confirm
                title="Remove your rows?"
                text="The server forgets your rows and runs in every game. Your personal bests stay here."
                yes="Remove"
                on_yes=remove
                on_no=move || is_asking.set(false)
            />
        </Show>
    }
}

/// A button that opens [`Membership`].
#[component]
pub fn MembershipButton(#[prop(into)] label: TextProp) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button icon="ui.podium" label on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()><Membership on_close=move || is_open.set(false) /></Show>
    }
}
