//! The contests that the player has a part in.

use leptos::prelude::*;
use profile::KnownContest;
use routes::Route;
use shell::contest::ContestId;
use ui::{Button, Sprite};

use crate::app::use_app;
use crate::browser;
use crate::network::contest;
use crate::scores::ServerField;
use crate::screens::find_screen;
use crate::widgets::Sheet;

pub(super) fn page() -> AnyView {
    let app = use_app();
    let row = move |(id, known): (ContestId, KnownContest)| {
        let emblem = find_screen(app.screens, &known.game)
            .map_or("ui.trophy", |screen| screen.game.about().emblem);
        let line = format!("Until {}", browser::short_time(known.ends));
        view! {
            <li>
                <a class="past-run" href=id.route("").to_string()>
                    <Sprite id=emblem />
                    <span>{known.name}<small>{line}</small></span>
                    <Sprite id="ui.play" scale=1.0 />
                </a>
            </li>
        }
    };
    let rows = move || {
        let mut all = contest::all(app.store);
        all.sort_by_key(|(_, known)| u64::MAX - known.ends);
        all.into_iter().map(row).collect_view()
    };
    let make = move || {
        app.go(&Route::Contest {
            path: "new".to_owned(),
        })
    };
    view! {
        <Sheet title="Contests" icon="ui.trophy">
            <p>"Everyone plays the same dungeon by a deadline, on a board that updates as they finish. To join one, open its link."</p>
            <ul class="past-runs">{rows}</ul>
            <Show when=|| contest::server().is_some() fallback=|| view! { <ServerField /> }>
                <Button class="primary" icon="ui.flag" label="Hold a contest" on_press=make />
            </Show>
        </Sheet>
    }
    .into_any()
}
