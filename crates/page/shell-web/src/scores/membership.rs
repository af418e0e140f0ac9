//! The dialog for joining a server's leaderboard, leaving it, and removing one's rows.

use leptos::prelude::*;
use profile::OldKey;
use ranking::api::{Failure, Removed};
use ranking::clean_name;
use routes::Route;
use shell::outbox::sentence;
use ui::{Button, Confirm, Dialog, settings};

use super::server_field::ServerField;
use crate::app::{App, use_app};
use crate::browser;
use crate::network::{account, server_url};
use crate::session::saved;

/// A run that was only glanced at before joining would otherwise wait behind its gate, unranked.
fn forget_runs_without_tickets(app: App) {
    let route = browser::route();
    let is_showing = |id: &str| matches!(&route, Route::Play { game, .. } if game == id);
    for screen in app.screens.iter().filter(|screen| !is_showing(screen.id())) {
        saved::forget_unplayed(app, *screen);
    }
}

/// Joining, leaving, the name and the server.
#[component]
pub fn Membership(#[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let app = use_app();
    let store = app.store;
    let has_joined = Memo::new(move |_| account::key(store).is_some());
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
        account::update(store, |account| account.join(account::random_bits()));
        on_close.run(());
    };
    let leave = move || {
        account::update(store, |account| account.leave());
        on_close.run(());
    };
    let waiting = Memo::new(move |_| account::with(store, |account| account.waiting.len()));
    let has_key = move || account::with(store, |account| !account.key.is_empty());
    let while_joined = move |yes, no| move || if has_joined.get() { yes } else { no };
    view! {
        <Dialog title=while_joined("Your name and rows", "Join the leaderboard") icon="ui.podium" on_close>
            <ServerField />
            <Show when=move || has_server.get()>
                <p class="dim">
                    "This server is sent your name, a random key made for it alone, and each ranked run that you finish. "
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
                <Show when=move || waiting.get() != 0>
                    <p class="dim">
                        {move || format!("Runs waiting to be sent: {}. Stopping drops them.", waiting.get())}
                    </p>
                </Show>
                <div class="actions">
                    <Button label=while_joined("Stop sending runs", "No, thanks") on_press=leave />
                    <Button class="primary" icon="ui.check" label=while_joined("Save name", "Join") on_press=join />
                </div>
                <OldKeys />
                <Show when=has_key><Removal /></Show>
            </Show>
        </Dialog>
    }
}

/// For a server that has moved, or that goes by two addresses.
#[component]
fn OldKeys() -> impl IntoView {
    let store = use_app().store;
    let keys = Memo::new(move |_| {
        let server = server_url().unwrap_or_default();
        store.with(|profile| profile.online.old_keys(&server))
    });
    let asked = RwSignal::new(None::<OldKey>);
    let offer = move |old: OldKey| {
        let origin = match old.server.as_str() {
            "" => "From before you set a server.".to_owned(),
            server => format!("From {server}."),
        };
        let ask = move || asked.set(Some(old.clone()));
        view! {
            <div class="rank-note">
                <p>{origin}</p>
                <Button label="Use my old key here" on_press=ask />
            </div>
        }
    };
    let adopt = move || {
        if let (Some(old), Some(server)) = (asked.get_untracked(), untrack(server_url)) {
            store.update(|profile| profile.online.use_old_key(&server, &old));
        }
        asked.set(None);
    };
    view! {
        {move || keys.get().into_iter().map(offer).collect_view()}
        <Show when=move || asked.with(Option::is_some)>
            <Confirm
                title="Use your old key here?"
                text="Do this for a server that has moved. Whoever runs this one will see the key, \
                    and could change or remove your rows wherever else you have used it."
                yes="Use it"
                on_yes=adopt
                on_no=move || asked.set(None)
            />
        </Show>
    }
}

#[component]
fn Removal() -> impl IntoView {
    let outbox = use_app().outbox;
    let is_asking = RwSignal::new(false);
    let report = RwSignal::new(String::new());
    let tell = move |answer: Result<Removed, Failure>| {
        report.try_set(match answer {
            Ok(Removed { rows }) => format!("Rows removed: {rows}."),
            Err(failure) => format!("Nothing was removed. {}", sentence(&failure)),
        });
    };
    let remove = move || {
        is_asking.set(false);
        outbox.remove_rows(tell);
    };
    view! {
        <Button icon="ui.skull" label="Remove my rows" on_press=move || is_asking.set(true) />
        <p class="footnote" role="status">{report}</p>
        <Show when=move || is_asking.get()>
            <Confirm
                title="Remove your rows?"
                text="The server forgets your rows and runs in every game, and runs that wait to be sent \
                    are dropped. Your personal bests stay here."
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
