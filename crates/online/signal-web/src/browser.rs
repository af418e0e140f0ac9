//! The window, its clocks, and randomness.

use signal::Time;
use wasm_bindgen::JsValue;
use web_sys::Window;

pub(crate) fn window() -> Window {
    web_sys::window().expect("links are made in a window")
}

/// `getRandomValues` is there on plain HTTP, unlike the rest of Web Crypto.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let crypto = window().crypto().expect("every browser has `crypto`");
    let filled = crypto.get_random_values_with_u8_array(&mut bytes);
    filled.expect("every browser has getRandomValues");
    bytes
}

/// Milliseconds, on a clock that never goes back.
pub(crate) fn now() -> u64 {
    window().performance().map_or(0.0, |clock| clock.now()) as u64
}

pub(crate) fn time() -> Time {
    Time {
        millis: now(),
        unix_seconds: (js_sys::Date::now() / 1000.0) as u64,
    }
}

pub(crate) fn field(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}
