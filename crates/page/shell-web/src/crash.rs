//! What the player sees after a panic. It uses only the plain DOM, as nothing else can be trusted then.

use std::cell::{Cell, RefCell};
use std::fmt::Write;

use engine::Millis;
use gloo_events::EventListener;
use js_sys::{Reflect, WebAssembly};
use leptos::prelude::{document, location, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

thread_local! {
    /// The run as it was last saved, and then a line for each move tried since.
    static RUN: RefCell<String> = const { RefCell::new(String::new()) };
    static HAS_HAPPENED: Cell<bool> = const { Cell::new(false) };
}

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        halt(&panic.to_string());
    }));
    // Running out of memory traps without a panic.
    EventListener::new(&window(), "error", |event| {
        let error = Reflect::get(event, &"error".into()).unwrap_or_default();
        if error.is_instance_of::<WebAssembly::RuntimeError>() {
            halt(&crate::browser::describe(&error));
        }
    })
    .forget();
}

/// Timers and listeners outlive a panic. They must not play on, or let the lava in, behind the message.
pub fn has_happened() -> bool {
    HAS_HAPPENED.get()
}

/// Notes the run in play, for the report.
pub fn remember(code: &str) {
    RUN.set(code.to_owned());
}

/// Notes a move before it is played, since the one that causes a fault is never saved.
pub fn remember_move(at: Millis, encoded: &[u8]) {
    RUN.with_borrow_mut(|run| _ = write!(run, "\nThen tried at {at} ms: {encoded:?}"));
}

fn halt(cause: &str) {
    if HAS_HAPPENED.replace(true) {
        return;
    }
    let run = RUN.with(|run| run.try_borrow().map(|run| run.clone()).unwrap_or_default());
    let _ = show(&format!(
        "Undercroft {}: {cause}\n{run}",
        env!("CARGO_PKG_VERSION")
    ));
    sound_web::set_volumes(0.0, 0.0);
}

fn show(report: &str) -> Result<(), JsValue> {
    let document = document();
    let body = document.body().ok_or(JsValue::NULL)?;
    body.set_inner_html(include_str!("crash.html"));
    let part = |selector| document.query_selector(selector)?.ok_or(JsValue::NULL);
    let (field, copy, back) = (
        part("#crash textarea")?,
        part("#crash button")?,
        part("#crash a")?,
    );
    field.set_text_content(Some(report));
    back.set_attribute("href", &(location().pathname()? + &location().search()?))?;
    // The game's handlers would take the keys that work this screen.
    EventListener::new(&document, "keydown", |event| event.stop_propagation()).forget();
    EventListener::new(&copy.clone(), "click", move |_| {
        let is_copied = ui::dom::copy_from(field.unchecked_ref());
        copy.set_text_content(Some(if is_copied { "Copied" } else { "Copy by hand" }));
    })
    .forget();
    back.unchecked_into::<HtmlElement>().focus()
}
