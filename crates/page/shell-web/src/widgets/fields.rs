//! What the pages' text fields share.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// A handler of `keydown` that submits on Enter. Shift+Enter, and the Enter that ends a composition, do not.
pub fn on_enter(submit: impl Fn()) -> impl Fn(KeyboardEvent) {
    move |event| {
        // Autofill sends a bare `Event` under this name.
        let is_enter = event.is_instance_of::<KeyboardEvent>() && event.key() == "Enter";
        if is_enter && !event.shift_key() && !event.is_composing() && !event.repeat() {
            event.prevent_default();
            event.stop_propagation();
            submit();
        }
    }
}
