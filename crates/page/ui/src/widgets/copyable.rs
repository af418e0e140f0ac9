use leptos::html::Textarea;
use leptos::prelude::*;
use routes::Route;

use crate::{Button, dom};

/// A link for others to open, with a button that copies it.
#[component]
pub fn ShareLink(label: &'static str, route: Route) -> impl IntoView {
    let link = dom::share_link(&route);
    let advice = link.starts_with('#').then(|| {
        view! { <p class="dim footnote">"Your friend pastes this under Menu, Replays, in their own copy."</p> }
    });
    view! { <Copyable label button="Copy link" text=link />{advice} }
}

/// A link or a code, with a button that copies it.
#[component]
pub fn Copyable(
    label: &'static str,
    /// The button's label.
    button: &'static str,
    #[prop(into)] text: TextProp,
    /// How many lines are in view.
    #[prop(default = 2)]
    rows: u32,
) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let text = Memo::new(move |_| text.get().to_string());
    // Whether the browser let us copy, and which text that was.
    let attempt = RwSignal::new(None::<(bool, String)>);
    let copy = move || {
        if let Some(field) = field.get_untracked() {
            attempt.set(Some((dom::copy_from(&field), field.value())));
        }
    };
    let caption = move || match attempt.get().filter(|(_, tried)| *tried == text.get()) {
        Some((true, _)) => "Copied",
        Some((false, _)) => "Copy by hand",
        None => button,
    };
    view! {
        <h3>{label}</h3>
        <div class="copyable" class:tall={rows > 2}>
            <textarea node_ref=field class="text-field" rows=rows readonly aria-label=label prop:value=text></textarea>
            <Button label=caption on_press=copy />
        </div>
    }
}
