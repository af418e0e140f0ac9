//! Asking before an invitation is taken up. Until the player agrees, nothing is contacted.

use leptos::prelude::*;
use race::Way;
use shell_web::parts::{App, Route, Sheet};
use ui::Button;

use crate::connection::ConnectionButton;
use crate::friend;
use crate::network;

pub fn page(app: App, way: Way) -> AnyView {
    let has_agreed = RwSignal::new(false);
    let show = move |is_agreed| {
        untrack(|| match is_agreed {
            true => friend::page(app, way.clone(), None),
            false => question(app, has_agreed),
        })
    };
    view! { <For each=move || [has_agreed.get()] key=|is_agreed| *is_agreed children=show /> }
        .into_any()
}

fn question(app: App, has_agreed: RwSignal<bool>) -> AnyView {
    let privacy = RwSignal::new(network::privacy());
    view! {
        <Sheet title="Join this race?" icon="ui.race">
            <p>"Joining links this device to whoever made the invitation. " {privacy}</p>
            <p class="dim">"Nothing is sent until you join."</p>
            <Button class="primary" icon="ui.check" label="Join the race" on_press=move || has_agreed.set(true) />
            <div class="pairs">
                <ConnectionButton on_change=move || privacy.set(network::privacy()) />
                <Button icon="ui.back" label="Not now" on_press=move || app.go(&Route::race("")) />
            </div>
        </Sheet>
    }
    .into_any()
}
