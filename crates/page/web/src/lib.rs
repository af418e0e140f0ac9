//! Internal to Undercroft: the page's entry point and its list of screens.
//!
//! Each screen is a feature, so that work on one need not wait for the others to build.

use ui::ScreenEntry;
use wasm_bindgen::prelude::*;

/// In the order of the title menu.
static SCREENS: &[ScreenEntry] = &[
    #[cfg(feature = "descent")]
    ScreenEntry::of::<descent_screen::DescentScreen>(),
    #[cfg(feature = "crypt")]
    ScreenEntry::of::<crypt_screen::CryptScreen>(),
    #[cfg(feature = "cards")]
    ScreenEntry::of::<cards_screen::CardsScreen>(),
    #[cfg(feature = "doors")]
    ScreenEntry::of::<doors_screen::DoorsScreen>(),
    #[cfg(feature = "sweeper")]
    ScreenEntry::of::<sweeper_screen::SweeperScreen>(),
    #[cfg(feature = "temple")]
    ScreenEntry::of::<temple_screen::TempleScreen>(),
];

#[cfg(feature = "workshop")]
const WORKSHOP: Option<shell_web::Workshop> = Some(workshop::workshop);
#[cfg(not(feature = "workshop"))]
const WORKSHOP: Option<shell_web::Workshop> = None;

#[cfg(feature = "races")]
const RACES: Option<shell_web::Races> = Some(race_web::RACES);
#[cfg(not(feature = "races"))]
const RACES: Option<shell_web::Races> = None;

/// Called by the page's loader, with the module that it compiled.
#[wasm_bindgen]
pub fn start(module: JsValue) {
    shell_web::start(SCREENS, WORKSHOP, RACES, module);
}

/// Called in a worker, with a request from the page.
#[wasm_bindgen]
pub fn work(request: &str) -> String {
    shell_web::work(SCREENS, request)
}
