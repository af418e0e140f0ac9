//! The marking menu.

use leptos::prelude::*;
use sweeper::Mark;
use sweeper::controls::Menu;
use ui::Sprite;
use ui::focus::keep_focus;

use crate::state::ScreenState;
use crate::tile::mark_face;

#[component]
pub fn MarkMenu(state: ScreenState) -> impl IntoView {
    let opened = Memo::new(move |_| state.menu.get().map(|menu| (menu.tile, menu.corner)));
    move || {
        let (tile, (left, top)) = opened.get()?;
        let view = state.table.peek();
        let entry = |(index, mark): (usize, Option<Mark>)| {
            let face = mark.map_or_else(
                || view! { <Sprite id="sweeper.broom" />"Clear" }.into_any(),
                mark_face,
            );
            view! {
                <button
                    type="button"
                    class="sweeper-entry"
                    class:aimed=move || state.menu.get().is_some_and(|menu| menu.aimed == Some(index))
                    class:deadly=mark.is_some_and(|mark| mark.strength() > view.hero().means())
                    aria-label=Menu::label(mark)
                    aria-pressed=(mark.is_some() && view.marks[tile] == mark).to_string()
                    on:mousedown=keep_focus
                    on:click=move |_| state.carry_out(state.decide(|controls| controls.mark(tile, mark)))
                >
                    {face}
                </button>
            }
        };
        Some(view! {
            <div
                class="sweeper-menu"
                role="group"
                aria-label="Marks"
                style=format!("left:{left:.0}px;top:{top:.0}px;--entry:{}px", Menu::ENTRY_PIXELS)
                on:contextmenu=|event| event.prevent_default()
            >
                {Menu::entries().into_iter().enumerate().map(entry).collect_view()}
            </div>
        })
    }
}
