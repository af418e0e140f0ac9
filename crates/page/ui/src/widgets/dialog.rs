use input::guard::Change;
use leptos::context::Provider;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{Button, Sprite, dom, guard, keys};

/// A framed panel over the stage (or the page, outside a game). It takes the keys while it is the
/// topmost. Show it by rendering it, as with `<Show>`.
#[component]
pub fn Dialog(
    #[prop(into)] title: TextProp,
    /// A sprite beside the title.
    #[prop(optional, into)]
    icon: Option<TextProp>,
    /// Called on Escape, the close button, or a press outside. Without it, the dialog must be answered.
    #[prop(optional_no_strip, into)]
    on_close: Option<UnsyncCallback<()>>,
    /// `wide`, or classes of the screen's own.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let layer = keys::push_layer(node);
    guard::watch_lifetime(Change::Dialog);
    if !crate::muted::is_muted() {
        borrow_focus(node);
    }
    let title = Signal::derive(move || title.get().to_string());
    let close = move || {
        if let Some(on_close) = on_close {
            sound_web::effect("ui.back");
            on_close.run(());
        }
    };
    let close_on_escape = move || {
        keys::on_press(move |press| {
            let closes = press.cancels() && on_close.is_some();
            if closes {
                close();
            }
            closes
        });
    };
    // A drag from inside the dialog may be released on the veil, and must not close it.
    let pressed_outside = StoredValue::new(false);
    let is_on_veil = |event: &web_sys::Event| event.target() == event.current_target();
    view! {
        <div
            class="veil"
            on:pointerdown=move |event| pressed_outside.set_value(is_on_veil(&event))
            on:click=move |event| {
                if is_on_veil(&event) && pressed_outside.get_value() {
                    close();
                }
            }
        >
            <div node_ref=node class=format!("dialog frame {class}") role="dialog" aria-label=title tabindex="-1">
                <div class="dialog-head">
                    {icon.map(|id| view! { <Sprite id /> })}
                    <h2>{title}</h2>
                    {on_close.map(|_| view! {
                        <Button bare=true silent=true class="quiet" icon="ui.close" label="Close" on_press=close />
                    })}
                </div>
                <div class="dialog-body">
                    <Provider value=layer>{close_on_escape()} {children()}</Provider>
                </div>
            </div>
        </div>
    }
}

/// Moves the focus into the dialog, and back when it closes.
fn borrow_focus(node: NodeRef<Div>) {
    let before = document().active_element();
    Effect::new(move || {
        let Some(dialog) = node.get() else { return };
        let first = dialog.query_selector("[data-first]").ok().flatten();
        let target = first.map_or_else(|| dialog.into(), JsCast::unchecked_into::<HtmlElement>);
        let _ = target.focus();
    });
    dom::on_removal(move || {
        if let Some(before) = before.and_then(|element| element.dyn_into::<HtmlElement>().ok()) {
            let _ = before.focus();
        }
    });
}

/// Asks before something that cannot be undone. The safe answer has the focus.
#[component]
pub fn Confirm(
    #[prop(into)] title: TextProp,
    #[prop(into)] text: TextProp,
    /// The label of the button that goes ahead.
    #[prop(into)]
    yes: TextProp,
    #[prop(default = "Cancel")] no: &'static str,
    #[prop(into)] on_yes: UnsyncCallback<()>,
    #[prop(into)] on_no: UnsyncCallback<()>,
) -> impl IntoView {
    view! {
        <Dialog title icon="ui.warning" on_close=on_no>
            <p>{move || text.get().to_string()}</p>
            <div class="actions">
                <Button first=true label=no on_press=on_no />
                <Button class="danger" label=yes on_press=on_yes />
            </div>
        </Dialog>
    }
}
