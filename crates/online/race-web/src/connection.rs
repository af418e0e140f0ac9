//! The settings for relays, STUN and TURN.

use engine::text::sentence_case;
use leptos::prelude::*;
use signal::Network;
use signal::servers::IceServer;
use ui::{Button, Dialog, Switch};

use crate::network::{load_network, save_network, standard_network};
use crate::parts::alert;

/// Opens the form. `on_change` is called once it has been closed with other settings in force.
#[component]
pub fn ConnectionButton(#[prop(into)] on_change: UnsyncCallback<()>) -> impl IntoView {
    let before = RwSignal::new(None::<Network>);
    let close = UnsyncCallback::new(move |()| {
        let is_changed = before.get_untracked() != Some(load_network());
        before.set(None);
        if is_changed {
            on_change.run(());
        }
    });
    view! {
        <Button icon="ui.gear" label="Connection" on_press=move || before.set(Some(load_network())) />
        <Show when=move || before.read().is_some()>
            <Dialog title="Connection" icon="ui.race" on_close=close>{form()}</Dialog>
        </Show>
    }
}

pub fn form() -> AnyView {
    let [relays, ice, fault] = [(); 3].map(|()| RwSignal::new(String::new()));
    let relay_only = RwSignal::new(false);
    let show = move |network: &Network| {
        let lines: Vec<_> = network.ice.iter().map(IceServer::to_line).collect();
        relays.set(network.relays.join("\n"));
        ice.set(lines.join("\n"));
        relay_only.set(network.relay_only);
    };
    let saved = RwSignal::new(load_network());
    show(&saved.get_untracked());
    let typed = move || read(&relays.get(), &ice.get(), relay_only.get());
    let save = move |network: Result<Network, String>| {
        let network = match network {
            Ok(network) => network,
            Err(cause) => return fault.set(cause),
        };
        let is_kept = save_network(&network);
        if is_kept {
            show(&network);
            saved.set(network);
            fault.set(String::new());
        } else {
            fault.set("This browser blocks storage, so the settings cannot be kept.".to_owned());
        }
    };
    let save_label = move || {
        if typed() == Ok(saved.get()) {
            "Saved"
        } else {
            "Save"
        }
    };
    let about = match shell_web::own_server() {
        Some(_) => {
            "This page's own server introduces racers, and needs nothing here. Any listed below are used too."
        }
        None => {
            "Racers find each other through Nostr relays. You and your friend need one in common."
        }
    };
    view! {
        <p class="dim">{about}</p>
        {list("Relays, one a line", "wss://relay.example.org", relays)}
        {list("STUN and TURN servers, one a line", "stun:example.org:3478\nturn:example.org USER PASSWORD", ice)}
        <Switch label="Hide my address: use TURN only" on=relay_only on_switch=move |on| relay_only.set(on) />
        {alert(fault)}
        <div class="actions">
            <Button label="Use the defaults" on_press=move || save(Ok(standard_network())) />
            <Button class="primary" icon="ui.check" label=save_label on_press=move || save(untrack(typed)) />
        </div>
    }
    .into_any()
}

fn list(label: &'static str, example: &'static str, text: RwSignal<String>) -> AnyView {
    view! {
        <label class="field race-list">
            <span class="field-label">{label}</span>
            <textarea class="text-field" rows="4" spellcheck="false" placeholder=example bind:value=text></textarea>
        </label>
    }
    .into_any()
}

fn read(relays: &str, ice: &str, relay_only: bool) -> Result<Network, String> {
    let has_own_server = shell_web::own_server().is_some();
    let network = Network::read(relays, ice, relay_only, has_own_server);
    network.map_err(|bad| format!("{}.", sentence_case(&bad.to_string())))
}
