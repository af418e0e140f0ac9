//! The companion: a second window with a run's status and main buttons. It has no store, so it can write nothing.

mod panels;
mod serve;
mod window;
mod wire;

use leptos::prelude::*;
use routes::Route;
use ui::{Button, Host};

pub use self::serve::serve;
pub use self::window::window_view;
use crate::play::Session;

const WINDOW_NAME: &str = "undercroft-companion";
const WINDOW_FEATURES: &str = "popup,width=460,height=780";

/// Whether this window's address makes it a companion.
pub fn is_this_window() -> bool {
    let route = Route::parse(&location().hash().unwrap_or_default());
    matches!(route, Route::Companion { .. })
}

/// For a window whose address has changed sides: it starts again, with a store or without.
pub fn change_sides() -> AnyView {
    let _ = location().reload();
    ().into_any()
}

#[component]
pub fn CompanionButton(session: Session) -> impl IntoView {
    let is_blocked = RwSignal::new(false);
    let open = move || {
        let route = Route::Companion {
            path: String::new(),
        };
        let address = format!("{}{route}", wire::page());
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
