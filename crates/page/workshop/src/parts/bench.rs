//! The framed panel that holds a tool's controls, and the way its work leaves the workshop.

use leptos::html::Textarea;
use leptos::prelude::*;
use ui::{Button, Dialog, dom};

use super::Reader;
use super::fields::Draft;

#[component]
pub fn Bench(
    /// The work as source code.
    #[prop(into)]
    entry: Signal<String>,
    /// Where that belongs.
    destination: &'static str,
    /// Lets the entry itself be edited.
    #[prop(optional)]
    reader: Option<Reader>,
    #[prop(into)] on_reset: UnsyncCallback<()>,
    children: Children,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <section class="bench frame" aria-label="Controls">
            <div class="bench-body">{children()}</div>
            <div class="actions">
                <Button icon="ui.again" label="Reset" on_press=on_reset />
                <Button class="primary" icon="ui.share" label="Table entry" on_press=move || is_open.set(true) />
            </div>
        </section>
        <Show when=move || is_open.get()>
            <Dialog
                title="Table entry"
                icon="ui.scroll"
                class="wide"
                on_close=UnsyncCallback::new(move |()| is_open.set(false))
            >
                <Entry entry destination reader />
            </Dialog>
        </Show>
    }
}

#[component]
fn Entry(
    entry: Signal<String>,
    destination: &'static str,
    reader: Option<Reader>,
) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let draft = Draft::default();
    let caption = RwSignal::new("Copy");
    let copy = move || {
        let is_copied = field
            .get_untracked()
            .is_some_and(|field| dom::copy_from(&field));
        caption.set(if is_copied { "Copied" } else { "Copy by hand" });
    };
    let edit = move |event| {
        caption.set("Copy");
        if let Some(reader) = reader {
            draft.offer(event_target_value(&event), reader);
        }
    };
    view! {
        <p class="dim">"Paste it into " {destination} "." {reader.map(|_| " You can edit it here too.")}</p>
        <textarea
            node_ref=field
            class="text-field bench-entry"
            rows=move || draft.or(entry).lines().count() + 1
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            readonly=reader.is_none()
            aria-label="Entry"
            prop:value=move || draft.or(entry)
            on:input=edit
        ></textarea>
        {draft.fault()}
        <Button class="primary" first=true icon="ui.share" label=move || caption.get() on_press=copy />
    }
}
