//! A button for each slide of the chosen stone. Only screen readers see them: on a phone they have neither keys nor drags.

use leptos::prelude::*;
use temple::controls::choice::Choice;
use temple::{Action, Stone};

use crate::feedback;
use crate::state::ScreenState;

pub fn choose(state: ScreenState, letter: char) {
    state.choice.set(Some(Choice::loose(letter)));
}

pub fn buttons(state: ScreenState, stone: Stone) -> AnyView {
    let button = |cells: i8| {
        let slide = stone.slide(cells);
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
    let reach = -stone.room_before.cast_signed()..=stone.room_after.cast_signed();
    reach
        .filter(|cells| *cells != 0)
        .map(button)
        .collect_view()
        .into_any()
}
