//! The torchlit hall in which every page outside a run is set.

use leptos::prelude::*;
use routes::Route;
use ui::{Button, Sprite, keys, sprites};

use crate::app::use_app;

pub fn set_title(title: &str) {
    match title {
        "" => document().set_title("Undercroft"),
        title => document().set_title(&format!("{title} · Undercroft")),
    }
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
    set_title(&title);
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
    keys::on_press(move |press| press.cancels().then(leave).is_some());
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
    let cause = format!("{}.", ui::text::capitalised(cause));
    view! { <Sheet title icon="ui.warning"><p role="alert">{cause}</p></Sheet> }.into_any()
}
