//! The game in play: the hall, with the hero, the panel and the tools around it.

use leptos::html::Div;
use leptos::prelude::*;
use sweeper::Sweeper;
use sweeper::controls::due_lessons;
use ui::{Table, dom, sprites};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::board::Board;
use crate::book::{Book, Roll};
use crate::hud::{Hud, Tools};
use crate::menu::MarkMenu;
use crate::panel::Panel;
use crate::question::Ask;
use crate::state::ScreenState;
use crate::{feedback, keyboard, tile};

/// A stage this much wider than tall has the board on its side, and the rest beside it.
const WIDE: f64 = 1.15;

#[component]
pub fn Play(table: Table<Sweeper>) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    let size = dom::size_of(root);
    let turned = Memo::new(move |_| match size.get() {
        (0.0, _) => dom::matches_media("(orientation: landscape)"),
        (width, height) => width > height * WIDE,
    });
    let state = ScreenState::new(table, root, turned);

    ui::caps::bind_pad(keyboard::PAD_KEYS);
    ui::keys::on_press(move |press| keyboard::take(state, press));
    feedback::set_mood(&table.peek());
    table.on_events(move |events, view| {
        state.menu.set(None);
        feedback::perform(state, events, view);
        for (id, line) in due_lessons(events, view, dom::is_touch()) {
            table.teach(id, line);
        }
    });
    Effect::new(move || {
        size.track();
        table.paused().track();
        state.menu.set(None);
    });
    let close_menu_from_outside = move |event: PointerEvent| {
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let inside =
            target.and_then(|target| target.closest(".sweeper-menu, .sweeper-board").ok()?);
        if inside.is_none() {
            state.menu.set(None);
        }
    };
    let images = || {
        format!(
            "--backdrop:{};{}",
            sprites::css_url("sweeper.backdrop"),
            tile::slab_images()
        )
    };

    view! {
        <div node_ref=root class="sweeper" class:wide=turned style=images on:pointerdown=close_menu_from_outside>
            <Hud state />
            <Board state />
            <Panel state />
            <Roll state />
            <Tools state />
            <MarkMenu state />
            {move || state.question.get().map(|question| view! { <Ask state question /> })}
            <Show when=move || state.book_open.get()><Book state /></Show>
        </div>
    }
}
