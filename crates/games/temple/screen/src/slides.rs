//! A button for each slide of the chosen stone. Only screen readers see them: on a phone they have neither keys nor drags.

use leptos::prelude::*;
use temple::{Action, Stone};

use crate::director;
use crate::state::{Choice, Stage};

pub fn choose(stage: Stage, letter: char) {
    let is_held = false;
    stage.choice.set(Some(Choice { letter, is_held }));
}

pub fn buttons(stage: Stage, stone: Stone) -> AnyView {
    let button = |cells: i8| {
        let slide = stone.slide(cells);
        let play = move |_| {
            if stage.accepts_input() {
                director::finish_walk(stage);
                // This button is about to go, and the focus follows the choice.
                choose(stage, stone.letter);
                stage.table.act(Action::Slide(slide));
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
