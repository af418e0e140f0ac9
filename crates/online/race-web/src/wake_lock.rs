//! Keeping the screen on, since a device that sleeps drops out of its race.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::*;
use leptos::wasm_bindgen::{JsCast, JsValue};
use ui::dom;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// A browser has wake locks only on HTTPS, loopback and files, and may refuse one. The race goes on without.
pub fn hold_while(is_needed: Memo<bool>) {
    // Hiding the page releases its lock, so each showing needs a new one.
    let is_shown = RwSignal::new(!document().hidden());
    dom::listen(&document(), "visibilitychange", move |_: web_sys::Event| {
        is_shown.set(!document().hidden())
    });
    Effect::new(move || {
        if is_needed.get() && is_shown.get() {
            hold();
        }
    });
}

/// Until the present owner is cleaned up.
fn hold() {
    let locks = Reflect::get(&window().navigator(), &"wakeLock".into());
    let Ok(request) = locks.and_then(|locks| call(&locks, "request", "screen".into())) else {
        return;
    };
    let granted = JsFuture::from(request);
    dom::on_removal(move || {
        spawn_local(async {
            let _ = release(granted).await;
        });
    });
}

async fn release(granted: JsFuture) -> Result<JsValue, JsValue> {
    JsFuture::from(call(&granted.await?, "release", JsValue::UNDEFINED)?).await
}

/// `web-sys` has this interface only among its unstable ones.
fn call(target: &JsValue, method: &str, argument: JsValue) -> Result<Promise, JsValue> {
    let method: Function = Reflect::get(target, &method.into())?.dyn_into()?;
    method.call1(target, &argument)?.dyn_into()
}
