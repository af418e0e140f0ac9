//! The setting that says where the server is.

use leptos::prelude::*;
use ui::{Button, settings};

use crate::network::{own_server, server_url};

/// On a page that our server has served, it starts folded away.
#[component]
pub fn ServerField() -> impl IntoView {
    let typed =
        RwSignal::new(settings::signal().with_untracked(|settings| settings.server.clone()));
    let is_open = RwSignal::new(untrack(server_url).is_none());
    let fault = RwSignal::new(None);
    let adopt = move || match profile::server_address(&typed.get_untracked()) {
        Ok(address) => {
            settings::signal().write().server = address;
            fault.set(None);
            is_open.set(untrack(server_url).is_none());
        }
        Err(cause) => fault.set(Some(cause.to_string())),
    };
    let folded = move || {
        view! {
            <div class="rank-note">
                <p><strong>"Server"</strong>" "{server_url}</p>
                <Button label="Change" on_press=move || is_open.set(true) />
            </div>
        }
    };
    view! {
        <Show when=move || is_open.get() fallback=folded>
            <p class="dim">"Anyone who runs the undercroft program has a leaderboard. Give its address to use it."</p>
            <label class="field">
                <span class="field-label">"Server"</span>
                <input
                    class="text-field"
                    inputmode="url"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder=own_server().unwrap_or_else(|| "https://example.org".to_owned())
                    bind:value=typed
                    on:keydown=move |event| {
                        if event.key() == "Enter" {
                            event.prevent_default();
                            adopt();
                        }
                    }
                />
            </label>
            {move || fault.get().map(|fault| view! { <p class="bad" role="alert">{fault}</p> })}
            <Button icon="ui.check" label="Use this server" on_press=adopt />
        </Show>
    }
}
