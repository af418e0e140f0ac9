//! A button that asks for a file.

use leptos::html::Input;
use leptos::prelude::*;
use profile::HEAD_BYTES;
use ui::Button;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::browser;

/// Gives `on_read` the file's text, or why it has none. A file over `most_bytes` is not read at all.
#[component]
pub fn FileButton(
    label: &'static str,
    most_bytes: usize,
    /// Lets a larger file through, by its first [`HEAD_BYTES`].
    #[prop(optional)]
    unless_head: Option<fn(&str) -> bool>,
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
            let text = if file.size() > most_bytes as f64 && !head_passes(&file, unless_head).await
            {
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
    let choose = move || {
        if let Some(input) = input.get_untracked() {
            input.click();
        }
    };
    view! {
        <Button icon="ui.scroll" label on_press=choose />
        <input node_ref=input type="file" hidden aria-label=label on:change=read />
    }
}

async fn head_passes(file: &File, test: Option<fn(&str) -> bool>) -> bool {
    let (Some(test), Ok(head)) = (test, file.slice_with_i32_and_i32(0, HEAD_BYTES as i32)) else {
        return false;
    };
    browser::read_text(&head)
        .await
        .is_ok_and(|head| test(&head))
}
