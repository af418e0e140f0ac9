//! A button that asks for a file.

use leptos::html::Input;
use leptos::prelude::*;
use ui::Button;
use wasm_bindgen_futures::spawn_local;

use crate::browser;

/// Gives `on_read` the file's text, or why it has none. A file over `most_bytes` is not read at all.
#[component]
pub fn FileButton(
    label: &'static str,
    most_bytes: usize,
    on_read: impl Fn(Result<String, String>) + 'static,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let on_read = UnsyncCallback::new(on_read);
    let read = move |_| {
        let Some(input) = input.get_untracked() else {
            return;
        };
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // So that choosing the same file again is a change too.
        input.set_value("");
        spawn_local(async move {
            let text = if file.size() > most_bytes as f64 {
                Err(format!(
                    "it is over the limit of {} MB",
                    most_bytes / 1_000_000
                ))
            } else {
                browser::read_text(&file)
                    .await
                    .map_err(|_| "the browser cannot read it".to_owned())
            };
            on_read.try_run(text);
        });
    };
    let choose = move || input.get_untracked().iter().for_each(|input| input.click());
    view! {
        <Button icon="ui.scroll" label on_press=choose />
        <input node_ref=input type="file" hidden aria-label=label on:change=read />
    }
}
