//! Editing a score while it plays.

mod roll;
mod strudel;
mod voice;

use leptos::prelude::*;
use sound::Score;
use ui::Button;

use self::roll::Roll;
use self::strudel::FromStrudel;
use self::voice::VoiceFields;
use crate::parts::{Bench, Catalogue, Dial, Select, keyed, number, reader};

type Scores = Catalogue<Score>;

/// How the score is being listened to.
#[derive(Clone, Copy, Default)]
struct Transport {
    is_playing: RwSignal<bool>,
    /// In cycles.
    position: RwSignal<f64>,
    danger: RwSignal<f32>,
    voice: RwSignal<usize>,
    /// Only that voice is heard.
    is_solo: RwSignal<bool>,
}

impl Transport {
    /// Keeps the player in step, for as long as the page is open.
    fn drive(self, scores: Scores) {
        Effect::new(move || {
            let mut heard = scores.get();
            if self.is_solo.get() {
                let others = heard
                    .voices
                    .iter_mut()
                    .enumerate()
                    .filter(|(index, _)| *index != self.voice.get());
                for (_, voice) in others {
                    voice.parts.clear();
                }
            }
            sound_web::replace_score(heard);
        });
        Effect::new(move || sound_web::set_danger(self.danger.get()));
        ui::dom::each_frame(move |_| {
            if let Some(position) = sound_web::position().filter(|_| self.is_playing.get()) {
                self.position.set(position);
            }
        });
        on_cleanup(move || {
            sound_web::music(None);
            sound_web::replace_score(untrack(|| scores.get()));
        });
    }

    fn play_from(self, scores: Scores, cycle: u64) {
        self.position.set(cycle as f64);
        self.is_playing.set(true);
        sound_web::music(Some(&untrack(|| scores.with(|score| score.id.clone()))));
        sound_web::seek(cycle);
    }

    fn toggle(self, scores: Scores) {
        if self.is_playing.get_untracked() {
            self.is_playing.set(false);
            sound_web::music(None);
        } else {
            self.play_from(scores, self.position.get_untracked() as u64);
        }
    }
}

#[component]
pub fn Music(scores: Scores) -> impl IntoView {
    let transport = Transport {
        danger: RwSignal::new(1.0),
        ..Transport::default()
    };
    transport.drive(scores);
    let pick = move |index| {
        scores.picked.set(index);
        transport.voice.set(0);
        transport.play_from(scores, 0);
    };
    let replace = move |score: Score| {
        transport
            .voice
            .update(|voice| *voice = (*voice).min(score.voices.len().saturating_sub(1)));
        scores.replace(score);
        if transport.is_playing.get_untracked() {
            // Its id may have changed.
            sound_web::music(Some(&untrack(|| scores.with(|score| score.id.clone()))));
        }
    };
    let read_entry = move |text: &str| Score::parse(text).map(replace);
    let id = Signal::derive(move || scores.with(|score| score.id.clone()));
    let reset = move || {
        scores.reset();
        transport.voice.set(0);
    };
    let playing_or = move |playing, stopped| {
        move || {
            if transport.is_playing.get() {
                playing
            } else {
                stopped
            }
        }
    };
    let fields = move |_| view! { <ScoreFields scores transport /> }.into_any();
    view! {
        <div class="workshop-page">
            <Roll scores transport />
            <Bench
                entry=Signal::derive(move || scores.with(Score::to_string))
                destination="the scores of its owner's music.ron"
                reader=reader(read_entry)
                on_reset=reset
            >
                <div class="bench-row">
                    <Select label="Score" choices=scores.ids() picked=scores.picked on_pick=pick />
                    <Button
                        bare=true
                        silent=true
                        class="primary"
                        icon=playing_or("ui.pause", "ui.play")
                        label=playing_or("Pause", "Play")
                        on_press=move || transport.toggle(scores)
                    />
                </div>
                {keyed(move || scores.edition(), fields)}
                <FromStrudel id on_import=replace />
            </Bench>
        </div>
    }
}

#[component]
fn ScoreFields(scores: Scores, transport: Transport) -> impl IntoView {
    let names = scores.with(|score| {
        score
            .voices
            .iter()
            .map(|voice| voice.name.clone())
            .collect()
    });
    let read_tempo = move |text: &str| {
        number(text, &Score::TEMPO).map(|tempo| scores.update(|score| score.tempo = tempo))
    };
    let read_danger =
        move |text: &str| number(text, &(0.0..=1.0)).map(|danger| transport.danger.set(danger));
    let solo = move |_| transport.is_solo.update(|is_solo| *is_solo = !*is_solo);
    let voice = move |index| view! { <VoiceFields scores index /> }.into_any();
    let has_layers = scores.with(|score| score.voices.iter().any(|voice| voice.danger.is_some()));
    view! {
        {has_layers.then(|| view! {
            <Dial
                label="Danger"
                range=0.0..=1.0
                value=Signal::derive(move || transport.danger.get().to_string())
                reader=reader(read_danger)
            />
        })}
        <div class="bench-row">
            <Select
                label="Voice"
                choices=names
                picked=transport.voice
                on_pick=move |index| transport.voice.set(index)
            />
            <button type="button" class="button" aria-pressed=move || transport.is_solo.get().to_string() on:click=solo>
                "Solo"
            </button>
        </div>
        {keyed(move || transport.voice.get(), voice)}
        <h2>"The whole score"</h2>
        <Dial
            label="tempo"
            range=Score::TEMPO
            value=Signal::derive(move || scores.with(|score| score.tempo.to_string()))
            reader=reader(read_tempo)
        />
    }
}
