//! Finding a game's screen among those that the page is built with.

use art::Sheet;
use engine::{AnyGame, BadOptions};
use js_sys::{Uint8Array, WebAssembly};
use ui::ScreenEntry;
use wasm_bindgen::{JsCast, JsValue};

/// With the game's newest edition.
pub fn find_screen(screens: &[ScreenEntry], id: &str) -> Result<ScreenEntry, BadOptions> {
    let found = screens.iter().find(|screen| screen.id() == id).copied();
    found.ok_or_else(|| BadOptions::unknown("game", id, screens.iter().map(ScreenEntry::id)))
}

pub fn games(screens: &[ScreenEntry]) -> Vec<&'static dyn AnyGame> {
    screens.iter().map(|screen| screen.game).collect()
}

/// Every sprite, as the build has compiled them into the page's module.
pub fn sprites(module: &JsValue) -> Sheet {
    let sections = WebAssembly::Module::custom_sections(module.unchecked_ref(), art::SECTION);
    Sheet::from_bytes(&Uint8Array::new(&sections.get(0)).to_vec()).expect("the build wrote them")
}
