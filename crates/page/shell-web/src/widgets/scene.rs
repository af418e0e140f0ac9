//! The torchlit hall in which every page outside a run is set.

use leptos::prelude::*;
use routes::Route;
use shell::faults;
use ui::keys::{self, Turn};
use ui::{Button, Sprite, settings, sprites};

use crate::app::use_app;
use crate::{appearance, browser};

/// Escape, or the gamepad's B, goes to `route`.
pub fn leave_on_cancel(turn: Turn, route: Route) {
    let app = use_app();
    keys::on_press_at(turn, move |press| {
        if press.cancels() {
            app.go(&route);
        }
        press.cancels()
    });
}

pub fn play_menu_music() {
    sound_web::set_danger(0.0);
    sound_web::music(Some("ui.menu"));
}

#[component]
pub fn Scene(
    /// For the browser's tab.
    #[prop(into)]
    title: String,
    #[prop(default = "ui.wall")] wall: &'static str,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    browser::set_title(&title);
    play_menu_music();
    let sconce = |side| {
        view! {
            <div class=format!("sconce {side}")>
                <Sprite id="ui.torch" idle=true />
                <Sprite id="ui.banner" />
            </div>
        }
    };
    view! {
        <main class=format!("scene {class}") style=move || format!("--wall:{}", sprites::css_url(wall))>
            {["left", "right"].map(sconce)}
            {children()}
        </main>
    }
}

/// A framed page, with the way back to the menu.
#[component]
pub fn Sheet(
    #[prop(into)] title: String,
    icon: &'static str,
    #[prop(default = "ui.wall")] wall: &'static str,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let app = use_app();
    let leave = move || app.go(&Route::Hub);
    leave_on_cancel(Turn::InPlace, Route::Hub);
    view! {
        <Scene title=title.clone() wall>
            <div class=format!("sheet dialog frame {class}")>
                <div class="dialog-head">
                    <Button bare=true class="quiet" icon="ui.back" label="Back" on_press=leave />
                    <h1>{title}</h1>
                    <Sprite id=icon idle=true />
                </div>
                <div class="dialog-body">{children()}</div>
            </div>
        </Scene>
    }
}

/// Says why an address leads nowhere.
pub fn dead_end(title: &'static str, cause: &str) -> AnyView {
    let cause = format!("{}.", ui::text::sentence_case(&faults::abridged(cause)));
    view! { <Sheet title icon="ui.warning"><p class="fault" role="alert">{cause}</p></Sheet> }
        .into_any()
}

#[component]
pub fn MuteButton() -> impl IntoView {
    let while_muted = |yes, no| {
        move || {
            if settings::signal().read().muted {
                yes
            } else {
                no
            }
        }
    };
    view! {
        <Button
            bare=true
            icon=while_muted("ui.mute", "ui.sound")
            label=while_muted("Turn sound on", "Turn sound off")
            on_press=appearance::toggle_mute
        />
    }
}
