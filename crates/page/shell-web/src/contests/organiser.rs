//! What a contest's secret allows.

use leptos::prelude::*;
use ranking::contest::{Phase, Standings};
use shell::outbox::sentence;
use ui::{Button, Confirm, Copyable, Dialog};
use wasm_bindgen_futures::spawn_local;

use super::watch::Watch;
use crate::network::{Call, contest};
use crate::widgets::on_enter;

/// Tracked.
fn secret(watch: Watch) -> Option<String> {
    contest::known(watch.app.store, watch.id).secret
}

fn order(watch: Watch, method: &'static str, path: &str, fault: RwSignal<String>) {
    let call = contest::at_server(Call::new(method, path)).with_key(untrack(|| secret(watch)));
    spawn_local(async move {
        match call.answer::<Standings>().await {
            Ok(_) if !watch.standings.is_disposed() => watch.refresh(),
            Ok(_) => {}
            Err(failure) => _ = fault.try_set(sentence(&failure)),
        }
    });
}

pub(super) fn remove_button(
    watch: Watch,
    name: &str,
    path: String,
    fault: RwSignal<String>,
) -> AnyView {
    let (is_asking, path) = (RwSignal::new(false), StoredValue::new(path));
    let label = format!("Remove: {name}");
    let text = format!("{name} leaves the board, and cannot enter again from that profile.");
    let remove = move || {
        is_asking.set(false);
        order(watch, "DELETE", &path.get_value(), fault);
    };
    view! {
        <Show when=move || secret(watch).is_some()>
            <Button bare=true icon="ui.close" label=label.clone() on_press=move || is_asking.set(true) />
        </Show>
        <Show when=move || is_asking.get()>
            <Confirm title="Remove this row?" text=text.clone() yes="Remove" on_yes=remove on_no=move || is_asking.set(false) />
        </Show>
    }
    .into_any()
}

pub(super) fn button(watch: Watch) -> AnyView {
    let is_open = RwSignal::new(false);
    let on_close = UnsyncCallback::new(move |()| is_open.set(false));
    let held = Memo::new(move |_| secret(watch));
    let body = move || match held.get() {
        Some(secret) => untrack(|| tools(watch, secret)),
        None => untrack(|| secret_field(watch)),
    };
    view! {
        <Button icon="ui.gear" label="Organise" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()><Dialog title="For the organiser" icon="ui.gear" on_close>{body}</Dialog></Show>
    }
    .into_any()
}

fn tools(watch: Watch, secret: String) -> AnyView {
    let (is_asking, fault) = (RwSignal::new(false), RwSignal::new(String::new()));
    let close = move || {
        is_asking.set(false);
        order(watch, "POST", &watch.id.api_path("/close"), fault);
    };
    let retype = move || contest::update(watch.app.store, watch.id, |known| known.secret = None);
    let disabled = Signal::derive(move || watch.phase.get() == Phase::Over);
    view! {
        <Copyable label="Your secret" button="Copy" text=secret />
        <p class="dim">"It is kept in this profile. Whoever has it can close the contest and remove rows."</p>
        <p class="bad fault" role="status">{fault}</p>
        <Show when=move || fault.read().contains("secret")><Button label="Give another secret" on_press=retype /></Show>
        <Button class="danger" icon="ui.flag" label="Close the contest now" disabled on_press=move || is_asking.set(true) />
        <Show when=move || is_asking.get()>
            <Confirm
                title="Close the contest?"
                text="Runs that are under way will not count. It cannot be opened again."
                yes="Close it"
                on_yes=close
                on_no=move || is_asking.set(false)
            />
        </Show>
    }
    .into_any()
}

fn secret_field(watch: Watch) -> AnyView {
    let (typed, is_wrong) = (RwSignal::new(String::new()), RwSignal::new(false));
    let adopt = move || {
        let secret = typed.get_untracked().trim().to_owned();
        is_wrong.set(secret.len() != 32 || !secret.bytes().all(|digit| digit.is_ascii_hexdigit()));
        if !is_wrong.get_untracked() {
            contest::remember(
                watch.app.store,
                watch.id,
                &watch.standings.read_untracked().terms,
            );
            contest::update(watch.app.store, watch.id, |known| {
                known.secret = Some(secret)
            });
        }
    };
    view! {
        <p>"To close this contest or remove rows, give the secret that came when it was made."</p>
        <div class="copyable">
            <input class="text-field" aria-label="Secret" autocomplete="off" spellcheck="false" bind:value=typed on:keydown=on_enter(adopt) />
            <Button label="Use it" on_press=adopt />
        </div>
        <p class="bad fault" role="status">{move || is_wrong.get().then_some("A secret has 32 letters and digits.")}</p>
    }
    .into_any()
}
