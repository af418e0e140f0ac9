//! Sharing a run: a short link to its seed, or the whole of it as a code or a file.

use engine::Record;
use leptos::html::Textarea;
use leptos::prelude::*;
use ui::{Button, Dialog, ScreenEntry};
use wasm_bindgen::JsCast;

use crate::browser;
use crate::route::{Request, Route};

#[component]
pub fn Share(screen: ScreenEntry, record: Record, on_close: UnsyncCallback<()>) -> impl IntoView {
    let request = Request::Custom {
        seed: Some(record.seed),
        options: record.options.changed(screen.game.about()),
    };
    let link = browser::link_to(&Route::play(screen.id(), request));
    let code = record.to_code();
    let (name, file) = (
        format!("{}-{}.run", record.game, record.seed.code()),
        format!("{code}\n"),
    );
    view! {
        <Dialog title="Share" icon="ui.share" on_close>
            <Copyable label="Link to this seed" button="Copy link" text=link />
            <Copyable label="The whole run, to watch" button="Copy code" text=code />
            <Button icon="ui.scroll" label="Save the run as a file" on_press=move || browser::download(&name, &file) />
        </Dialog>
    }
}

#[component]
fn Copyable(label: &'static str, button: &'static str, text: String) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let caption = RwSignal::new(button);
    // The newer clipboard interface is missing on plain HTTP and in many frames; this one is not.
    let copy = move || {
        if let Some(field) = field.get_untracked() {
            field.select();
            let copied = document()
                .unchecked_into::<web_sys::HtmlDocument>()
                .exec_command("copy");
            caption.set(if copied == Ok(true) {
                "Copied"
            } else {
                "Copy by hand"
            });
        }
    };
    view! {
        <h3>{label}</h3>
        <div class="copyable">
            <textarea node_ref=field class="text-field" rows="2" readonly aria-label=label>{text}</textarea>
            <Button label=move || caption.get() on_press=copy />
        </div>
    }
}
