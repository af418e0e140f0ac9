//! The piano roll: four cycles of every voice, with the sections above and the drums below.

use std::collections::BTreeSet;
use std::fmt::Write;

use leptos::prelude::*;
use sound::{Drum, Note, Score, Sound};

use super::{Scores, Transport};

const PAGE_CYCLES: u64 = 4;
/// The drawing is this wide, and one unit high for each semitone.
const WIDTH: f64 = 1000.0;
const NOTE_GAP: f64 = 2.0;
const DRUM_WIDTH: f64 = 9.0;
const DRUM_LANE: f32 = 1.6;
const USUAL_KEYS: (i32, i32) = (31, 88);
const BLACK_KEYS: [i32; 5] = [1, 3, 6, 8, 10];
const VOICE_COLOURS: [&str; 10] = [
    "gold", "cyan", "coral", "lime", "lilac", "orange", "sky", "pink", "bone", "green",
];

/// A voice's notes on one page, each with its start in cycles from the left edge.
type Line = Vec<(f64, Note)>;

/// Notes held over from the page before are included.
fn page(score: &Score, first: u64) -> Vec<Line> {
    let line = |voice| {
        let placed = |cycle: u64| {
            let notes = score.notes(voice, cycle).into_iter();
            notes.map(move |note| (cycle as f64 - first as f64 + note.offset, note))
        };
        let notes = (first.saturating_sub(PAGE_CYCLES)..first + PAGE_CYCLES).flat_map(placed);
        notes
            .filter(|(start, note)| start + note.duration > 0.0)
            .collect()
    };
    score.voices.iter().map(line).collect()
}

/// What goes on each row. The usual range of keys is always there, so that notes keep their height from page to page.
#[derive(Clone, PartialEq)]
struct Rows {
    lowest: i32,
    highest: i32,
    drums: Vec<Drum>,
}

impl Rows {
    fn of(lines: &[Line]) -> Self {
        let (mut lowest, mut highest) = USUAL_KEYS;
        let mut drums = BTreeSet::new();
        for (_, note) in lines.iter().flatten() {
            match note.sound {
                Sound::Tone { midi, .. } => {
                    lowest = lowest.min(midi as i32);
                    highest = highest.max(midi as i32);
                }
                Sound::Drum(drum) => {
                    drums.insert(drum);
                }
            }
        }
        Self {
            lowest: lowest - 1,
            highest: highest + 2,
            drums: drums.into_iter().collect(),
        }
    }

    fn keyboard_height(&self) -> f32 {
        (self.highest - self.lowest + 1) as f32
    }

    fn height(&self) -> f32 {
        self.keyboard_height() + self.drums.len() as f32 * DRUM_LANE
    }

    fn top_of(&self, sound: Sound) -> f32 {
        match sound {
            Sound::Tone { midi, .. } => self.highest as f32 - midi,
            Sound::Drum(drum) => {
                let lanes_above = self.drums.iter().filter(|other| **other > drum).count();
                self.keyboard_height() + lanes_above as f32 * DRUM_LANE + 0.3
            }
        }
    }

    /// A path with a stripe for each black key.
    fn black_keys(&self, width: f64) -> String {
        let keys =
            (self.lowest..=self.highest).filter(|key| BLACK_KEYS.contains(&key.rem_euclid(12)));
        keys.map(|key| format!("M0 {}h{width}v1H0z", self.highest - key))
            .collect()
    }
}

/// A path with a bar for each note.
fn bars(line: &Line, rows: &Rows) -> String {
    let unit = WIDTH / PAGE_CYCLES as f64;
    let mut path = String::new();
    for (start, note) in line {
        let length = (note.duration * unit - NOTE_GAP).max(1.0);
        let width = if matches!(note.sound, Sound::Drum(_)) {
            length.min(DRUM_WIDTH)
        } else {
            length
        };
        let _ = write!(
            path,
            "M{:.1} {}h{width:.1}v1h-{width:.1}z",
            start * unit,
            rows.top_of(note.sound)
        );
    }
    path
}

#[component]
pub fn Roll(scores: Scores, transport: Transport) -> impl IntoView {
    let first = Memo::new(move |_| transport.position.get() as u64 / PAGE_CYCLES * PAGE_CYCLES);
    let lines = Memo::new(move |_| scores.with(|score| page(score, first.get())));
    let rows = Memo::new(move |_| Rows::of(&lines.read()));
    let voice = move |index: usize| {
        let path = move || {
            let rows = rows.get();
            lines.read().get(index).map(|line| bars(line, &rows))
        };
        let is_silent = move || {
            let presence = scores
                .with(|score| Some(score.voices.get(index)?.presence(transport.danger.get())));
            presence == Some(0.0) || (transport.is_solo.get() && transport.voice.get() != index)
        };
        view! {
            <path
                class="roll-voice"
                class:picked=move || transport.voice.get() == index
                class:silent=is_silent
                style=format!("fill:var(--{})", VOICE_COLOURS[index % VOICE_COLOURS.len()])
                d=path
                on:click=move |_| transport.voice.set(index)
            />
        }
    };
    let view_box = move |width: f64| move || format!("0 0 {width} {}", rows.read().height());
    let drum_area = move || {
        format!(
            "M0 {}h{WIDTH}V{}H0z",
            rows.read().keyboard_height(),
            rows.read().height()
        )
    };
    let playhead = move || {
        format!(
            "left:{:.2}%",
            (transport.position.get() - first.get() as f64) * 100.0 / PAGE_CYCLES as f64
        )
    };
    let cycle_number = move |place: u64| {
        let number = move || {
            let cycle = first.get() + place;
            cycle
                .checked_rem(scores.with(Score::form_length))
                .unwrap_or(cycle)
                + 1
        };
        view! { <span>{number}</span> }
    };
    view! {
        <section class="workshop-view" aria-label="Piano roll">
            <Sections scores transport />
            <div class="roll well">
                <div class="roll-keys" aria-hidden="true">
                    <svg viewBox=view_box(1.0) preserveAspectRatio="none">
                        <path class="roll-drums" d=drum_area />
                        <path d=move || rows.read().black_keys(0.55) />
                    </svg>
                    {move || octave_labels(&rows.read())}
                </div>
                <div class="roll-notes">
                    <svg
                        viewBox=view_box(WIDTH)
                        preserveAspectRatio="none"
                        role="img"
                        aria-label="The notes of four cycles"
                    >
                        <path class="roll-stripes" d=move || rows.read().black_keys(WIDTH) />
                        <path class="roll-drums" d=drum_area />
                        <For each=move || 0..lines.read().len() key=|index| *index children=voice />
                    </svg>
                    <div class="roll-cycles" aria-hidden="true">
                        {(0..PAGE_CYCLES).map(cycle_number).collect_view()}
                    </div>
                    <div class="roll-playhead" style=playhead></div>
                </div>
            </div>
        </section>
    }
}

fn octave_labels(rows: &Rows) -> impl IntoView + use<> {
    let label = |key: i32| {
        let top = ((rows.highest - key) as f32 + 0.5) * 100.0 / rows.height();
        view! { <span style=format!("top:{top}%")>{format!("c{}", key / 12 - 1)}</span> }
    };
    (rows.lowest..=rows.highest)
        .filter(|key| key % 12 == 0)
        .map(label)
        .collect_view()
}

/// The score's form, each section a button that plays from its start.
#[component]
fn Sections(scores: Scores, transport: Transport) -> impl IntoView {
    let form = Memo::new(move |_| match scores.with(|score| score.form.clone()) {
        form if form.is_empty() => vec![("From the start".to_owned(), 1)],
        form => form,
    });
    let buttons = move || {
        let form = form.get();
        let total: u64 = form.iter().map(|(_, length)| u64::from(*length)).sum();
        let mut end = 0;
        let button = |(name, length): (String, u32)| {
            let start = end;
            end += u64::from(length);
            let cycles = start..end;
            let is_now =
                Memo::new(move |_| cycles.contains(&(transport.position.get() as u64 % total)));
            view! {
                <button
                    type="button"
                    class="button"
                    style=format!("flex-grow:{length}")
                    aria-pressed=move || is_now.get().to_string()
                    on:click=move |_| transport.play_from(scores, start)
                >
                    {name}
                </button>
            }
        };
        form.into_iter().map(button).collect_view()
    };
    view! { <div class="roll-sections" role="group" aria-label="Play from a section">{buttons}</div> }
}
