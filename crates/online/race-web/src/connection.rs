//! The settings for relays, STUN and TURN.

use engine::text::sentence_case;
use leptos::prelude::*;
use signal_web::Network;
use signal_web::servers::{IceServer, read_ice_servers, read_relays};
use ui::{Button, Dialog, Switch};

use crate::parts::alert;

/// Opens the form. `on_change` is called once it has been closed with other settings in force.
#[component]
pub fn ConnectionButton(#[prop(into)] on_change: UnsyncCallback<()>) -> impl IntoView {
    let before = RwSignal::new(None::<Network>);
    let close = UnsyncCallback::new(move |()| {
        let is_changed = before.get_untracked() != Some(Network::load());
        before.set(None);
        if is_changed {
            on_change.run(());
        }
    });
    view! {
        <Button icon="ui.gear" label="Connection" on_press=move || before.set(Some(Network::load())) />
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
    let saved = RwSignal::new(Network::load());
    show(&saved.get_untracked());
    let typed = move || read(&relays.get(), &ice.get(), relay_only.get());
    let save = move |network: Result<Network, String>| match network {
        Ok(network) if network.save() => {
            show(&network);
            saved.set(network);
            fault.set(String::new());
        }
        Ok(_) => {
            fault.set("This browser blocks storage, so the settings cannot be kept.".to_owned())
        }
        Err(cause) => fault.set(cause),
    };
    let save_label = move || {
        if typed() == Ok(saved.get()) {
            "Saved"
        } else {
            "Save"
        }
    };
    let about = match signal_web::own_server() {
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
            <Button label="Use the defaults" on_press=move || save(Ok(Network::standard())) />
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
    let sentence =
        |bad: signal_web::servers::BadServer| format!("{}.", sentence_case(&bad.to_string()));
    let network = Network {
        relays: read_relays(relays).map_err(sentence)?,
        ice: read_ice_servers(ice).map_err(sentence)?,
        relay_only,
        skips_server: false,
    };
    let may_have_turn =
        signal_web::own_server().is_some() || network.ice.iter().any(IceServer::is_turn);
    if relay_only && !may_have_turn {
        return Err("Hiding your address needs a TURN server in the list.".to_owned());
    }
    Ok(network)
}
