//! Opening the companion window.

use leptos::prelude::*;
use routes::Route;
use ui::{Button, Host};

use super::channel;
use crate::session::Session;

const WINDOW_NAME: &str = "undercroft-companion";
const WINDOW_FEATURES: &str = "popup,width=460,height=780";

#[component]
pub fn CompanionButton(session: Session) -> impl IntoView {
    let is_blocked = RwSignal::new(false);
    let open = move || {
        let route = Route::Companion {
            path: String::new(),
        };
        let address = format!("{}{route}", channel::page());
        let opened =
            window().open_with_url_and_target_and_features(&address, WINDOW_NAME, WINDOW_FEATURES);
        match opened.ok().flatten() {
            Some(companion) => {
                let _ = companion.focus();
                session.notify("ui.eye", "The companion is open in another window.");
            }
            None => is_blocked.set(true),
        }
    };
    view! {
        <Button icon="ui.eye" label="Companion window" on_press=open />
        <Show when=move || is_blocked.get()>
            <p class="bad" role="alert">"The browser blocked the window. Allow pop-ups here, and try again."</p>
        </Show>
    }
}
