//! An effect's waveform and spectrum.

use leptos::prelude::*;
use sound::{Effect as Recipe, signal};

const SAMPLE_RATE: f32 = 44_100.0;
const WAVE_COLUMNS: usize = 160;
/// The spectrum has eight octaves, from here up.
const LOWEST_HERTZ: f32 = 62.5;
const OCTAVE_LABELS: [&str; 4] = ["125", "500", "2k", "8k"];
const BANDS_AN_OCTAVE: usize = 6;
const BANDS: usize = 8 * BANDS_AN_OCTAVE;
const SHOWN_DECIBELS: f32 = 42.0;

/// A column for each slice of time, from its lowest sample to its highest, in a box from -1 to 1.
fn waveform(samples: &[f32]) -> String {
    let scale = 0.95 / signal::peak(samples).max(f32::EPSILON);
    let column = |index: usize| {
        let slice = &samples
            [index * samples.len() / WAVE_COLUMNS..(index + 1) * samples.len() / WAVE_COLUMNS];
        let (low, high) = slice
            .iter()
            .fold((0.0_f32, 0.0_f32), |(low, high), &sample| {
                (low.min(sample), high.max(sample))
            });
        format!(
            "M{index} {:.3}h1V{:.3}h-1z",
            -high * scale - 0.008,
            -low * scale + 0.008
        )
    };
    (0..WAVE_COLUMNS).map(column).collect()
}

/// A bar for each band, in a box whose top is the strongest of them.
fn spectrum(samples: &[f32]) -> String {
    let centre = |band: usize| LOWEST_HERTZ * ((band as f32 + 0.5) / BANDS_AN_OCTAVE as f32).exp2();
    let levels: Vec<f32> = (0..BANDS)
        .map(|band| signal::band_level(samples, centre(band), SAMPLE_RATE))
        .collect();
    let strongest = levels.iter().copied().fold(f32::MIN, f32::max);
    let bar = |(band, level): (usize, &f32)| {
        let top = (strongest - level + 1.0).min(SHOWN_DECIBELS - 0.5);
        format!("M{band}.1 {top:.1}h.8V{SHOWN_DECIBELS}h-.8z")
    };
    levels.iter().enumerate().map(bar).collect()
}

#[component]
pub fn Scopes(recipe: RwSignal<Recipe>) -> impl IntoView {
    let samples = Memo::new(move |_| recipe.read().render(SAMPLE_RATE, 0));
    let facts = move || {
        let seconds = samples.read().len() as f32 / SAMPLE_RATE;
        match signal::loudness(&samples.read(), SAMPLE_RATE) {
            f32::NEG_INFINITY => "silent".to_owned(),
            loudness => format!("{seconds:.2} s, {loudness:.0} dB"),
        }
    };
    view! {
        <section class="workshop-view" aria-label="Scopes">
            <figure class="scope well">
                <figcaption><span>"Waveform"</span><span class="dim">{facts}</span></figcaption>
                <svg
                    viewBox=format!("0 -1 {WAVE_COLUMNS} 2")
                    preserveAspectRatio="none"
                    role="img"
                    aria-label="Waveform"
                >
                    <path class="scope-wave" d=move || waveform(&samples.read()) />
                </svg>
            </figure>
            <figure class="scope well">
                <figcaption><span>"Spectrum"</span><span class="dim">"Hz"</span></figcaption>
                <svg
                    viewBox=format!("0 0 {BANDS} {SHOWN_DECIBELS}")
                    preserveAspectRatio="none"
                    role="img"
                    aria-label="Spectrum"
                >
                    <path class="scope-bands" d=move || spectrum(&samples.read()) />
                </svg>
                <div class="scope-axis dim" aria-hidden="true">
                    {OCTAVE_LABELS.map(|label| view! { <span>{label}</span> })}
                </div>
            </figure>
        </section>
    }
}
