use leptos::prelude::*;

use crate::focus::keep_focus;
use crate::{KeyCap, Sprite};

/// A pixel-framed button, at least 44 px each way.
#[component]
pub fn Button(
    #[prop(into)] on_press: UnsyncCallback<()>,
    #[prop(into)] label: TextProp,
    /// A sprite to show before the label.
    #[prop(optional, into)]
    icon: Option<TextProp>,
    /// Shows only the icon. The label becomes its name and tooltip.
    #[prop(optional)]
    bare: bool,
    /// `primary`, `danger`, `quiet`, or classes of the screen's own.
    #[prop(optional)]
    class: &'static str,
    /// The key that does the same, shown where there is a keyboard.
    #[prop(optional)]
    key: Option<&'static str>,
    #[prop(optional, into)] disabled: MaybeProp<bool>,
    /// No click, for a press that makes a sound of its own.
    #[prop(optional)]
    silent: bool,
    /// Takes the focus when its dialog opens.
    #[prop(optional)]
    first: bool,
) -> impl IntoView {
    let label = Signal::derive(move || label.get().to_string());
    let press = move |_| {
        if !silent {
            sound_web::effect("ui.click");
        }
        on_press.run(());
    };
    view! {
        <button
            type="button"
            class=format!("button {class}")
            class:bare=bare
            disabled=move || disabled.get().unwrap_or(false)
            data-first=first
            aria-label=bare.then_some(label)
            title=bare.then_some(label)
            on:mousedown=keep_focus
            on:click=press
        >
            {icon.map(|id| view! { <Sprite id /> })}
            {(!bare).then(|| view! { <span>{label}</span> })}
            {key.map(|name| view! { <KeyCap name /> })}
        </button>
    }
}
