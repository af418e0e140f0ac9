//! The fields of one voice.

use leptos::prelude::*;
use sound::{Control, Knob, Voice, Waveform};

use super::Scores;
use crate::parts::{Dial, TextField, reader};

/// The text of one of a voice's fields. It may be read once more after the voice has gone.
fn field(
    scores: Scores,
    index: usize,
    text: impl Fn(&Voice) -> Option<String> + Send + Sync + 'static,
) -> Signal<String> {
    Signal::derive(move || {
        scores
            .with(|score| score.voices.get(index).and_then(&text))
            .unwrap_or_default()
    })
}

#[component]
pub fn VoiceFields(scores: Scores, index: usize) -> impl IntoView {
    let Some(voice) = scores.with(|score| score.voices.get(index).cloned()) else {
        return ().into_any();
    };

    let part = move |(place, part): (usize, &sound::Part)| {
        let label = match part.sections.as_slice() {
            [] => "notes".to_owned(),
            sections => format!("notes in {}", sections.join(", ")),
        };
        let value = field(scores, index, move |voice| {
            Some(voice.parts.get(place)?.notes.source().to_owned())
        });
        let keep =
            move |notes| scores.update(|score| score.voices[index].parts[place].notes = notes);
        view! { <TextField label value reader=reader(move |text| Voice::parse_notes(text).map(keep)) /> }
    };
    let knob = move |knob: Knob| {
        let value = field(scores, index, move |voice| {
            Some(
                voice
                    .controls
                    .get(&knob)
                    .map_or_else(|| knob.default_value().to_string(), Control::to_string),
            )
        });
        let keep = move |control| {
            scores.update(|score| drop(score.voices[index].controls.insert(knob, control)))
        };
        let reader = reader(move |text| Control::parse(knob, text).map(keep));
        view! { <Dial label=knob.name() range=knob.range() whole={knob == Knob::Transpose} value reader /> }
    };
    let wave = field(scores, index, |voice| {
        Some(
            voice
                .wave
                .as_ref()
                .map_or(Waveform::DEFAULT.name, |wave| wave.source())
                .to_owned(),
        )
    });
    let keep_wave = move |wave| scores.update(|score| score.voices[index].wave = Some(wave));
    view! {
        {voice.parts.iter().enumerate().map(part).collect_view()}
        <TextField label="wave" value=wave reader=reader(move |text| Voice::parse_wave(text).map(keep_wave)) />
        <p class="dim">
            "A control takes a number, a pattern such as <0.2 0.8>, or (wave: Sine, from: 0, to: 1, cycles: 8)."
        </p>
        {Knob::ALL.map(knob)}
    }
    .into_any()
}
