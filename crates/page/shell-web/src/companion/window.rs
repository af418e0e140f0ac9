//! The companion window's page.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use routes::Route;
use ui::{ScreenEntry, dom, keys};

use super::channel::{self, Channel};
use super::client::Companion;
use super::panels;
use crate::{appearance, browser};

const ASK_EVERY_MILLIS: u32 = 100;

/// Whether this window's address makes it a companion.
pub fn is_this_window() -> bool {
    matches!(browser::route(), Route::Companion { .. })
}

/// For a window whose address has changed sides: it starts again, with a store or without.
pub fn change_sides() -> AnyView {
    let _ = location().reload();
    ().into_any()
}

/// The whole of a companion's page.
pub fn window_view(screens: &'static [ScreenEntry]) -> AnyView {
    let companion = Companion::new();
    let broadcast = channel::listen(
        |sender| {
            channel::opener_of(&window())
                .is_some_and(|opener| *sender == wasm_bindgen::JsValue::from(opener))
        },
        Rc::new(move |message, back| companion.hear(message, back)),
    );
    let opener = channel::opener_of(&window()).map(Channel::Window);
    let every_channel: Vec<Channel> = opener.into_iter().chain(broadcast).collect();
    Interval::new(ASK_EVERY_MILLIS, move || companion.ask(&every_channel)).forget();

    keys::install();
    appearance::install_silently();
    browser::set_title("Companion");
    dom::listen(&window(), "hashchange", |_: web_sys::Event| {
        drop(change_sides())
    });
    let game = Memo::new(move |_| {
        companion
            .report
            .with(|report| Some(report.as_ref()?.game.clone()))
    });
    let content = move || {
        let game = game.get();
        match screens
            .iter()
            .find(|screen| Some(screen.id()) == game.as_deref())
        {
            Some(screen) => untrack(|| panels::following(companion, *screen)),
            None => panels::waiting(),
        }
    };
    content.into_any()
}
