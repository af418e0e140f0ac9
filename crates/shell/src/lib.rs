//! Internal to Undercroft: the page's routes, menus and storage, for any game.

mod app;
mod book;
mod browser;
mod crash;
mod hub;
mod look;
mod pages;
mod play;
mod route;
mod storage;
mod worker;

use leptos::prelude::*;
use ui::ScreenEntry;
use wasm_bindgen::JsValue;

pub use worker::work;

/// Builds the `?edit` page from the screens and a function that puts one of them in play on a scratch run.
pub type Workshop = fn(&'static [ScreenEntry], fn(ScreenEntry) -> AnyView) -> AnyView;

/// Starts the page. `module` is its own compiled WebAssembly, for workers to share.
pub fn start(screens: &'static [ScreenEntry], workshop: Option<Workshop>, module: JsValue) {
    crash::install();
    worker::remember_module(module);
    let abouts = || screens.iter().map(|screen| screen.game.about());
    let sprites: Vec<_> = abouts().flat_map(|about| about.sprites).copied().collect();
    let sounds: Vec<_> = abouts().flat_map(|about| about.sounds).copied().collect();
    ui::sprites::load(&sprites);
    audio::load(&sounds);
    mount_to_body(move || app::root(screens, workshop));
}
