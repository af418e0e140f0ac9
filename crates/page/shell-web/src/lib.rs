//! Internal to Undercroft: the page's routes, menus and storage, for any game.

mod app;
mod book;
mod browser;
mod companion;
mod controls;
mod crash;
mod hub;
mod look;
mod pages;
mod play;
mod scores;
mod storage;
mod worker;

use leptos::prelude::*;
use ui::ScreenEntry;
use wasm_bindgen::JsValue;

pub use scores::server_url;
pub use worker::work;

/// What the pages that are handed to the shell build on.
pub mod parts {
    pub use routes::{Request, Route};
    pub use shell::Opened;

    pub use crate::app::{App, afresh, find_screen, use_app};
    pub use crate::browser::entropy;
    pub use crate::pages::{FileButton, Scene, Sheet, dead_end, option_picker};
    pub use crate::play::launch::chosen_options;
    pub use crate::play::{Audience, EndScreen, Happenings, Menu, Session, aside, game_view};
    pub use crate::worker::bot_run;
}

/// The pages under `#/race/`.
#[derive(Clone, Copy)]
pub struct Races {
    /// Is given the rest of the address.
    pub page: fn(&str) -> AnyView,
    /// The form for relays, STUN and TURN.
    pub settings: fn() -> AnyView,
}

/// Builds the `?edit` page from the screens and a function that puts one of them in play on a scratch run.
pub type Workshop = fn(&'static [ScreenEntry], fn(ScreenEntry) -> AnyView) -> AnyView;

/// Starts the page. `module` is its own compiled WebAssembly, for workers to share.
pub fn start(
    screens: &'static [ScreenEntry],
    workshop: Option<Workshop>,
    races: Option<Races>,
    module: JsValue,
) {
    crash::install();
    worker::remember_module(module);
    let abouts = || screens.iter().map(|screen| screen.game.about());
    let sprites: Vec<_> = abouts().flat_map(|about| about.sprites).copied().collect();
    let sounds: Vec<_> = abouts().flat_map(|about| about.sounds).copied().collect();
    ui::sprites::load(&sprites);
    sound_web::load(&sounds);
    sound_web::ignore_when(ui::muted::is_muted);
    if companion::is_this_window() {
        return mount_to_body(move || companion::window_view(screens));
    }
    mount_to_body(move || app::root(screens, workshop, races));
}
