//! A button for each slide of the chosen stone. Only screen readers see them: on a phone they have neither keys nor drags.

use leptos::prelude::*;
use temple::controls::choice::Choice;
use temple::{Action, Slide, Stone};

use crate::feedback;
use crate::state::ScreenState;

pub fn choose(state: ScreenState, letter: char) {
    state.choice.set(Some(Choice::loose(letter)));
}

pub fn buttons(state: ScreenState, stone: Stone) -> AnyView {
    let button = |slide: Slide| {
        let play = move |_| {
            if state.accepts_input() {
                feedback::finish_walk(state);
                // This button is about to go, and the focus follows the choice.
                choose(state, stone.letter);
                state.table.act(Action::Slide(slide));
            }
        };
        let label = format!("Slide {} {}", slide.cells, slide.way);
        view! { <button type="button" class="spoken" tabindex="-1" on:click=play>{label}</button> }
    };
    let slides = stone.slides().into_iter();
    slides.map(button).collect_view().into_any()
}
