//! A slider with its value beside it, to be dragged or typed.

use std::ops::RangeInclusive;

use input::Taper;
use leptos::prelude::*;

use super::Reader;
use super::fields::Draft;

/// Longer text than this is a pattern or a wave, and needs the slider's room.
const NUMBER_LENGTH: usize = 7;

/// Reads a number in a range.
pub fn number(text: &str, range: &RangeInclusive<f32>) -> Result<f32, String> {
    let number = text
        .trim()
        .parse()
        .ok()
        .filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!(
            "expected a number from {} to {}",
            range.start(),
            range.end()
        )
    })
}

#[component]
pub fn Dial(
    label: &'static str,
    range: RangeInclusive<f32>,
    #[prop(into)] value: Signal<String>,
    reader: Reader,
    /// The slider gives whole numbers, evenly spread.
    #[prop(optional)]
    whole: bool,
) -> impl IntoView {
    let taper = Taper::of(&range, whole);
    let draft = Draft::default();
    let notch = move || {
        value
            .get()
            .parse()
            .map_or(0.0, |number| taper.notch(number))
    };
    let slide = move |event| {
        let number = taper.value(event_target_value(&event).parse().unwrap_or(0.0));
        draft.offer(number.to_string(), reader);
        draft.settle();
    };
    let is_text = move || {
        let text = draft.or(value);
        text.len() > NUMBER_LENGTH && text.parse::<f32>().is_err()
    };
    view! {
        <div class="bench-row bench-dial" class:is-text=is_text>
            <span class="field-label" aria-hidden="true">{label}</span>
            <input
                type="range"
                max=taper.notches
                aria-label=format!("{label} slider")
                aria-valuetext=value
                style=move || format!("--filled:{}%", notch() * 100.0 / taper.notches)
                prop:value=notch
                on:input=slide
            />
            <input
                class="text-field"
                spellcheck="false"
                autocapitalize="off"
                aria-label=label
                aria-invalid=move || draft.is_faulty().to_string()
                prop:value=move || draft.or(value)
                on:input=move |event| draft.offer(event_target_value(&event), reader)
                on:blur=move |_| draft.settle()
            />
            {draft.fault()}
        </div>
    }
}
