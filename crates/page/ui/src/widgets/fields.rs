use leptos::prelude::*;

use crate::Sprite;

/// A row of choices of which one is on.
#[component]
pub fn Picker(
    #[prop(into)] label: String,
    choices: Vec<String>,
    /// The index of the choice that is on.
    #[prop(into)]
    picked: Signal<usize>,
    on_pick: impl Fn(usize) + 'static,
) -> impl IntoView {
    let on_pick = UnsyncCallback::new(on_pick);
    let choice = |(index, name): (usize, String)| {
        let pick = move |_| {
            sound_web::effect("ui.click");
            on_pick.run(index);
        };
        view! {
            <button type="button" class="button" aria-pressed=move || (picked.get() == index).to_string() on:click=pick>
                {name}
            </button>
        }
    };
    view! {
        <div class="field" role="group" aria-label=label.clone()>
            <span class="field-label">{label.clone()}</span>
            <div class="picker">{choices.into_iter().enumerate().map(choice).collect_view()}</div>
        </div>
    }
}

#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(into)] on: Signal<bool>,
    on_switch: impl Fn(bool) + 'static,
) -> impl IntoView {
    let flip = move |_| {
        on_switch(!on.get_untracked());
        sound_web::effect("ui.click");
    };
    view! {
        <button type="button" class="switch" role="switch" aria-checked=move || on.get().to_string() on:click=flip>
            <span class="field-label">{label}</span>
            <span class="switch-box well"><Sprite id="ui.check" /></span>
        </button>
    }
}

/// A whole number from 0 to `most`.
#[component]
pub fn Slider(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] most: Signal<u32>,
    #[prop(default = 1)] step: u32,
    on_slide: impl Fn(u32) + 'static,
) -> impl IntoView {
    let filled = move || format!("--filled:{}%", value.get() * 100 / most.get().max(1));
    view! {
        <label class="field slider">
            <span class="field-label">{label}</span>
            <input
                type="range"
                max=most
                step=step
                style=filled
                prop:value=value
                on:input=move |event| on_slide(event_target_value(&event).parse().unwrap_or(0))
            />
        </label>
    }
}
