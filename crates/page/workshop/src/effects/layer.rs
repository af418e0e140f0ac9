//! The fields of one layer of an effect.

use leptos::prelude::*;
use sound::{DIALS, Filter, Layer, Source};

use super::{Recipes, edit, names};
use crate::parts::{Dial, Select, TextField, number, reader};

/// Whether a dial makes any difference to this layer as it stands.
fn matters(dial: &str, layer: &Layer) -> bool {
    let is_pitched = !matches!(layer.source, Source::Noise | Source::Rumble);
    match dial {
        // Notes take the place of the pitch, which then only sets how far a sweep goes.
        "pitch" => is_pitched && (layer.notes.is_none() || layer.to > 0.0),
        "to" | "vibrato" => is_pitched,
        "span" => layer.notes.is_some(),
        "cutoff" | "cutoff_to" | "resonance" => layer.filter != Filter::Off,
        "every" => layer.repeat >= 2.0,
        "rate" => layer.tremolo > 0.0 || layer.vibrato > 0.0,
        _ => true,
    }
}

#[component]
pub fn LayerFields(effects: Recipes, index: usize) -> impl IntoView {
    // A field may be read once more after its layer has gone.
    let layer = Memo::new(move |_| {
        effects.with(|recipe| recipe.layers.get(index).cloned().unwrap_or_default())
    });
    let dial = move |dial: &'static sound::Dial| {
        let read = move |text: &str| {
            let value = number(text, &dial.range)?;
            edit(effects, |recipe| {
                (dial.set)(&mut recipe.layers[index], value)
            })
        };
        view! {
            <Show when=move || matters(dial.name, &layer.read())>
                <Dial
                    label=dial.name
                    range=dial.range.clone()
                    whole={dial.name == "repeat"}
                    value=Signal::derive(move || (dial.get)(&layer.read()).to_string())
                    reader=reader(read)
                />
            </Show>
        }
    };
    let read_notes = move |text: &str| {
        let notes = (!text.trim().is_empty()).then(|| Layer::parse_notes(text));
        let notes = notes.transpose().map_err(|fault| fault.to_string())?;
        edit(effects, |recipe| recipe.layers[index].notes = notes)
    };
    let notes = move || {
        layer
            .read()
            .notes
            .as_ref()
            .map(|notes| notes.source().to_owned())
            .unwrap_or_default()
    };
    view! {
        <Select
            label="source"
            choices=names(&Source::ALL)
            picked=Signal::derive(move || layer.read().source as usize)
            on_pick=move |source: usize| effects.update(|recipe| recipe.layers[index].source = Source::ALL[source])
        />
        <Select
            label="filter"
            choices=names(&Filter::ALL)
            picked=Signal::derive(move || layer.read().filter as usize)
            on_pick=move |filter: usize| effects.update(|recipe| recipe.layers[index].filter = Filter::ALL[filter])
        />
        {DIALS.iter().map(dial).collect_view()}
        <TextField label="notes" value=Signal::derive(notes) reader=reader(read_notes) />
    }
}
