//! Internal to Undercroft: the page's entry point and its list of screens.

mod example_packs;
mod screens;

use wasm_bindgen::prelude::*;

use crate::example_packs::EXAMPLE_PACKS;
use crate::screens::SCREENS;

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
    shell_web::start(SCREENS, WORKSHOP, RACES, EXAMPLE_PACKS, module);
}

/// Called in a worker, with a request from the page.
#[wasm_bindgen]
pub fn work(module: JsValue, request: &str, on_progress: JsValue) -> String {
    shell_web::work(SCREENS, &module, request, on_progress.unchecked_ref())
}
