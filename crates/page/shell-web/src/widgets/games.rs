//! The games as the menus show them: tabs, gates and banners.

use leptos::prelude::*;
use routes::{Request, Route};
use ui::{ScreenEntry, Sprite, keys};

use crate::app::use_app;
use crate::network::listing::has_tried_daily;
use crate::storage::Store;

/// The game behind the great gate, if the page has it.
pub const MAIN_GAME: &str = "descent";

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
pub fn game_banner(screen: ScreenEntry, line: String) -> AnyView {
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

#[component]
pub fn Archway(screen: ScreenEntry) -> impl IntoView {
    let is_great = screen.id() == MAIN_GAME;
    view! {
        <span class="gate-arch" class:great=is_great>
            <Sprite id=if is_great { "hall.great_gate" } else { "ui.arch" } />
            <span class="gate-emblem"><Sprite id=screen.game.about().emblem idle=true /></span>
        </span>
    }
}

/// The number keys lead straight through the gates.
pub fn enter_games_by_number() {
    let app = use_app();
    keys::on_press(move |press| {
        let index = press.index();
        let Some(screen) = index.and_then(|index| app.screens.get(index)) else {
            return false;
        };
        app.go(&Route::play(screen.id(), Request::Any));
        true
    });
}

/// A calendar, or a tick once today's daily has been played. Dailies are of the newest edition.
pub fn daily_icon(store: Store, screen: ScreenEntry) -> TextProp {
    let newest = shell::editions::newest(screen.game);
    let icon = move || match has_tried_daily(store, newest) {
        true => "ui.check",
        false => "ui.calendar",
    };
    icon.into()
}
