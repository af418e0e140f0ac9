//! What the player sees after a panic. It uses only the plain DOM, as nothing else can be trusted then.

use std::cell::RefCell;

use leptos::prelude::{document, location};
use wasm_bindgen::JsValue;

thread_local! {
    static LAST_CODE: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        let code = LAST_CODE.with(|code| {
            code.try_borrow()
                .map(|code| code.clone())
                .unwrap_or_default()
        });
        let _ = show(&format!("{panic}\n{code}"));
    }));
}

/// Notes the run in play, for the report.
pub fn remember(code: &str) {
    LAST_CODE.set(code.to_owned());
}

fn show(report: &str) -> Result<(), JsValue> {
    let document = document();
    if document.get_element_by_id("crash").is_some() {
        return Ok(());
    }
    let body = document.body().ok_or(JsValue::NULL)?;
    body.set_inner_html(include_str!("crash.html"));
    let part = |selector| document.query_selector(selector)?.ok_or(JsValue::NULL);
    part("#crash textarea")?.set_text_content(Some(report));
    part("#crash a")?.set_attribute("href", &(location().pathname()? + &location().search()?))
}
