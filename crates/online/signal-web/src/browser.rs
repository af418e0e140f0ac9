//! Listeners and timers that end when they are dropped, the clock, and randomness.

use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, Window};

pub(crate) fn window() -> Window {
    web_sys::window().expect("links are made in a window")
}

/// `getRandomValues` is there on plain HTTP, unlike the rest of Web Crypto.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let filled = window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser has getRandomValues");
    bytes
}

/// Milliseconds, on a clock that never goes back.
pub(crate) fn now() -> u64 {
    window().performance().map_or(0.0, |clock| clock.now()) as u64
}

pub(crate) fn field(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub(crate) struct Listener {
    target: EventTarget,
    name: &'static str,
    handler: Closure<dyn Fn(JsValue)>,
}

impl Listener {
    pub(crate) fn new(
        target: &EventTarget,
        name: &'static str,
        handler: Box<dyn Fn(JsValue)>,
    ) -> Self {
        let handler = Closure::wrap(handler);
        target
            .add_event_listener_with_callback(name, handler.as_ref().unchecked_ref())
            .ok();
        Self {
            target: target.clone(),
            name,
            handler,
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        self.target
            .remove_event_listener_with_callback(self.name, handler)
            .ok();
    }
}

pub(crate) struct Interval {
    handle: i32,
    _handler: Closure<dyn Fn(JsValue)>,
}

impl Interval {
    pub(crate) fn new(millis: i32, handler: Box<dyn Fn(JsValue)>) -> Self {
        let handler = Closure::wrap(handler);
        let function = handler.as_ref().unchecked_ref();
        let handle =
            window().set_interval_with_callback_and_timeout_and_arguments_0(function, millis);
        Self {
            handle: handle.unwrap_or(0),
            _handler: handler,
        }
    }
}

impl Drop for Interval {
    fn drop(&mut self) {
        window().clear_interval_with_handle(self.handle);
    }
}
