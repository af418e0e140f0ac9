//! The panel that speaks: a hint and its reasons, the offer to end, or a word on the last thing seen.

use leptos::prelude::*;
use sweeper::Action;
use sweeper::controls::Page;
use ui::{Button, Sprite};

use crate::state::ScreenState;

#[component]
pub fn Panel(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let page = Memo::new(move |_| state.page());
    let stall = table.select(|view| view.stall);
    let lesson = table.select(|view| view.lesson);
    let dead = table.select(|view| view.inquest.is_some());
    let live = move || !table.is_watching() && !table.ended().get();

    let speech = move || match (stall.get(), page.get()) {
        (Some(stall), page) => {
            let advice = match page {
                Some(page) if !table.is_stage() => page.advice,
                _ => table.view().way_out(),
            };
            speak("ui.warning".to_owned(), stall.sentence().to_owned(), advice)
        }
        (
            None,
            Some(Page {
                reasoning, advice, ..
            }),
        ) => speak(
            if dead.get() { "ui.skull" } else { "ui.hint" }.to_owned(),
            reasoning,
            advice,
        ),
        (None, None) => {
            let remark = state.remark.get();
            speak(remark.sprite, remark.text, String::new())
        }
    };
    let position = Memo::new(move |_| {
        page.get()
            .map(|page| page.position)
            .filter(|(_, count)| *count > 1)
    });
    let more = move || match position.get() {
        Some((number, count)) if number < count => format!("Why? {number}/{count}"),
        _ => "Back".to_owned(),
    };
    let legend = match ui::dom::is_touch() {
        true => "Tap to press. Hold to mark.",
        false => "Click to press. Right-click to mark.",
    };
    view! {
        <div class="sweeper-panel panel">
            <div class="sweeper-speech" tabindex="0" role="note">{speech}</div>
            <div class="sweeper-replies">
                <p class="sweeper-legend">{legend}</p>
                <Show when=move || position.get().is_some()>
                    <Button label=more silent=true on_press=move || state.hint() />
                </Show>
                <Show when=move || live() && stall.get().is_some() && !lesson.get()>
                    <Button class="danger" label="End here" on_press=move || state.send(Action::Retire) />
                </Show>
                <Show when=move || live() && lesson.get()>
                    <Button label="Skip lesson" on_press=move || state.send(Action::SkipLesson) />
                </Show>
            </div>
        </div>
    }
}

fn speak(sprite: String, first: String, second: String) -> impl IntoView {
    view! {
        <Sprite id=sprite idle=true />
        <p>{first}" "<strong>{second}</strong></p>
    }
}
