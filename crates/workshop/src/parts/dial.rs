//! A slider with its value beside it, to be dragged or typed.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::Reader;
use super::fields::Draft;

const NOTCHES: f32 = 200.0;
/// Longer text than this is a pattern or a wave, and needs the slider's room.
const NUMBER_LENGTH: usize = 7;

/// How a slider's travel is spread over a range.
#[derive(Clone, Copy)]
struct Taper {
    low: f32,
    span: f32,
    power: f32,
    notches: f32,
}

impl Taper {
    /// Times and frequencies matter most at their low end, so they are given more of the travel there.
    fn of(range: &RangeInclusive<f32>, whole: bool) -> Self {
        let (low, span) = (*range.start(), range.end() - range.start());
        let is_even = whole || low < 0.0 || span <= 2.0;
        Self {
            low,
            span,
            power: if is_even { 1.0 } else { 3.0 },
            notches: if whole { span } else { NOTCHES },
        }
    }

    fn notch(self, value: f32) -> f32 {
        (((value - self.low) / self.span).powf(1.0 / self.power) * self.notches).round()
    }

    /// Rounded to three figures, which is all that anyone would write in a table.
    fn value(self, notch: f32) -> f32 {
        let exact = self.low + self.span * notch.powf(self.power) / self.notches.powf(self.power);
        format!("{exact:.2e}").parse().unwrap_or(exact)
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slider_reaches_both_ends_and_gives_short_numbers() {
        let cutoff = Taper::of(&(20.0..=20_000.0), false);
        assert_eq!(
            [0.0, 100.0, 200.0].map(|notch| cutoff.value(notch)),
            [20.0, 2520.0, 20_000.0]
        );
        assert_eq!(cutoff.notch(2520.0), 100.0);
    }

    #[test]
    fn a_whole_slider_has_a_notch_for_each_number() {
        let semitones = Taper::of(&(-48.0..=48.0), true);
        assert!((0..=96_i8).all(|notch| semitones.value(notch.into()) == f32::from(notch - 48)));
    }
}
