//! Internal to Undercroft: the page's routes, menus and storage, for any game.
//!
//! This is the browser half of `shell`. Its modules are in layers, and each imports only from those before it:
//!
//! 1. the browser itself: `browser`, `crash`, `appearance`, `screens`, `worker`
//! 2. `storage`, `network`, and `app`, which holds them for all that follow
//! 3. `session`, a run in play
//! 4. parts of pages: `widgets`, `controls`, `scores`, `settings`, `book`, `companion`, `packs`
//! 5. pages: `play`, `pages`, `contests`, `hub`, and `root`, which picks one by the address

mod app;
mod appearance;
mod book;
mod browser;
mod companion;
mod contests;
mod controls;
mod crash;
mod hub;
mod network;
mod packs;
mod pages;
mod play;
mod root;
mod scores;
mod screens;
mod session;
mod settings;
mod storage;
mod widgets;
mod worker;

use leptos::prelude::*;
use ui::ScreenEntry;
use wasm_bindgen::JsValue;

pub use app::{ExamplePacks, Races};
pub use network::{own_server, server_url};
pub use root::Workshop;
pub use worker::work;

/// What the pages that are handed to the shell build on.
pub mod parts {
    pub use routes::{Request, Route};
    pub use shell::Opened;

    pub use crate::app::{App, use_app};
    pub use crate::browser::{entropy, local_storage};
    pub use crate::packs::{
        for_record, open_text, question as pack_question, share_fields, with_pack,
    };
    pub use crate::play::{EndScreen, game_view, practice};
    pub use crate::screens::{find_screen, games};
    pub use crate::session::launch::chosen_options;
    pub use crate::session::packs::load as load_pack;
    pub use crate::session::{Listeners, Menu, MoveEvents, Session, race_save};
    pub use crate::settings::{ImportButton, KeyWarning, import_question};
    pub use crate::widgets::{FileButton, Scene, Sheet, afresh, dead_end, option_picker};
    pub use crate::worker::{Trying, bot_run};
}

/// Starts the page. `module` is its own compiled WebAssembly, for workers to share.
pub fn start(
    screens: &'static [ScreenEntry],
    workshop: Option<Workshop>,
    races: Option<Races>,
    example_packs: ExamplePacks,
    module: JsValue,
) {
    crash::install();
    ui::sprites::load(screens::sprites(&module));
    worker::remember_module(module);
    let abouts = || screens.iter().map(|screen| screen.game.about());
    let sounds: Vec<_> = abouts().flat_map(|about| about.sounds).copied().collect();
    sound_web::load(&sounds);
    sound_web::ignore_when(ui::muted::is_muted);
    if companion::is_this_window() {
        appearance::remove_title();
        return mount_to_body(move || companion::window_view(screens));
    }
    mount_to_body(move || root::root(screens, workshop, races, example_packs));
}
