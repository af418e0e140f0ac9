use leptos::prelude::*;

use crate::sprites;

/// A sprite as inline SVG. Its size comes from `--scale` (2 unless a style sheet or `scale` says
/// otherwise), rounded down to whole device pixels.
#[component]
pub fn Sprite(
    #[prop(into)] id: TextProp,
    #[prop(optional)] scale: Option<f64>,
    /// Faces left.
    #[prop(optional, into)]
    mirror: MaybeProp<bool>,
    /// Alternates with its idle frame.
    #[prop(optional)]
    idle: bool,
    /// What screen readers call it. Without one it is decoration.
    #[prop(optional, into)]
    label: Option<TextProp>,
) -> impl IntoView {
    view! {
        <span
            class="sprite"
            class:idle=idle
            class:mirror=move || mirror.get().unwrap_or(false)
            style=scale.map(|scale| format!("--scale:{scale}"))
            role=label.is_some().then_some("img")
            aria-hidden=label.is_none().then_some("true")
            aria-label=label.map(|label| move || label.get().to_string())
            inner_html=move || sprites::markup(&id.get()).to_string()
        ></span>
    }
}
