//! What goes inside an element of class `rank-note`.

use leptos::prelude::*;
use ui::Sprite;

pub(super) fn note(
    sprite: &'static str,
    title: &'static str,
    text: &str,
    action: AnyView,
) -> AnyView {
    view! {
        <Sprite id=sprite />
        <p><strong>{title}</strong>" "{text.to_owned()}</p>
        {action}
    }
    .into_any()
}
