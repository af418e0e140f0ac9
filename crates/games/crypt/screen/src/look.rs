//! The card that tells of what is being inspected.

use leptos::prelude::*;
use ui::Sprite;
use ui::focus::keep_focus;

use crate::state::ScreenState;

/// Where there is room, the nearest enemy is shown unasked.
#[component]
pub fn LookCard(state: ScreenState) -> impl IntoView {
    let asked = Memo::new(move |_| state.subject.get()?.inspection(&state.table.view()));
    let nearest = state
        .table
        .select(|view| Some(view.nearest_enemy()?.inspect(view)));
    let shown = Memo::new(move |_| asked.get().or_else(|| nearest.get()));
    let sprite = Memo::new(move |_| {
        shown
            .read()
            .as_ref()
            .map_or("", |shown| state.dress(shown.sprite))
    });
    let lines = move || {
        let lines = shown.get().into_iter().flat_map(|shown| shown.lines);
        lines.map(|line| view! { <p>{line}" "</p> }).collect_view()
    };
    view! {
        <div
            class="crypt-look frame"
            role="group"
            aria-label="Details"
            tabindex="0"
            on:mousedown=keep_focus
            class:asked=move || asked.read().is_some()
            class:empty=move || shown.read().is_none()
            on:click=move |_| state.inspect(None)
        >
            <div class="crypt-look-head">
                <Sprite id=move || sprite.get() />
                <strong>{move || shown.get().map(|shown| shown.name)}</strong>
                <span class="crypt-dismiss"><Sprite id="ui.close" /></span>
            </div>
            {lines}
        </div>
    }
}
