//! What several pages are built from.

use leptos::prelude::*;
use routes::Route;
use ui::{Button, ScreenEntry, Sprite};

use super::Archway;
use crate::app::use_app;

/// A button for each game, by its emblem. Names are shown where there is room.
#[component]
pub fn GameTabs(
    /// A game's id.
    picked: Signal<&'static str>,
    on_pick: UnsyncCallback<&'static str>,
) -> impl IntoView {
    let tab = move |screen: &ScreenEntry| {
        let about = screen.game.about();
        let pick = move |_| {
            sound_web::effect("ui.click");
            on_pick.run(about.id);
        };
        let is_picked = move || (picked.get() == about.id).to_string();
        view! {
            <button type="button" class="button" aria-label=about.name aria-pressed=is_picked on:click=pick>
                <Sprite id=about.emblem />
                <span>{about.name}</span>
            </button>
        }
    };
    let tabs = use_app().screens.iter().map(tab).collect_view();
    view! { <div class="game-tabs" role="group" aria-label="Game">{tabs}</div> }
}

/// A game's gate in its own wall, with its tagline and `line` beside it.
pub fn threshold(screen: ScreenEntry, line: String) -> AnyView {
    let style = move || {
        let wall = ui::sprites::css_url(screen.wall);
        format!("--wall:{wall};--glow:var(--{})", screen.glow)
    };
    view! {
        <div class="threshold" style=style>
            <Archway screen />
            <p>{screen.game.about().tagline}<em>{line}</em></p>
        </div>
    }
    .into_any()
}

/// Stands where a list would be, and says why there is none.
pub fn vacancy(sprite: &'static str, text: &str, action: AnyView) -> AnyView {
    view! {
        <div class="vacancy well">
            <Sprite id=sprite />
            <p role="status">{text.to_owned()}</p>
            {action}
        </div>
    }
    .into_any()
}

pub fn play_button(label: &'static str, route: Route) -> AnyView {
    let app = use_app();
    view! { <Button class="primary" icon="ui.play" label on_press=move || app.go(&route) /> }
        .into_any()
}
