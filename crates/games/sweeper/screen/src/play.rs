//! The game in play: the hall, with the hero, the panel and the tools around it.

use leptos::html::Div;
use leptos::prelude::*;
use sweeper::controls::due_lessons;
use sweeper::{Event, Sweeper};
use ui::{Table, dom, sprites};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::board::Board;
use crate::book::{Book, Roll};
use crate::hud::{Hud, Tools};
use crate::landing::Landing;
use crate::laws::{Doorway, Naming, Strip};
use crate::menu::MarkMenu;
use crate::panel::Panel;
use crate::question::Ask;
use crate::state::{Overlay, ScreenState};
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
    state.greet(&table.peek());
    table.on_events(move |events, view| {
        state.menu.set(None);
        state.aiming.set(None);
        if events
            .iter()
            .any(|event| matches!(event, Event::Arrived { .. }))
        {
            state.greet(view);
        }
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
    let has_laws = table.select(|view| !view.laws().is_empty());
    let is_between_halls = table.select(|view| view.landing().is_some());
    let is_explaining = table.select(|view| view.is_explaining());
    let aspect = table.select(|view| {
        let shape = view.sight.shape();
        f64::from(shape.height) / f64::from(shape.width)
    });
    let style = move || {
        let (backdrop, slabs) = (sprites::css_url("sweeper.backdrop"), tile::slab_images());
        format!("--aspect:{};--backdrop:{backdrop};{slabs}", aspect.get())
    };
    let overlay = move || {
        Some(match state.overlay.get()? {
            Overlay::Doorway => view! { <Doorway state /> }.into_any(),
            Overlay::Book => view! { <Book state /> }.into_any(),
            Overlay::Riddle => view! { <Naming state /> }.into_any(),
        })
    };

    view! {
        <div
            node_ref=root
            class="sweeper"
            class:wide=turned
            class:lawful=has_laws
            class:staged=table.peek().stage().is_some()
            class:puzzling=table.peek().attempt().is_some()
            class:explaining=is_explaining
            style=style
            on:pointerdown=close_menu_from_outside
        >
            <Hud state />
            <Board state />
            <Show when=move || has_laws.get()><Strip state /></Show>
            <Panel state />
            <Roll state />
            <Tools state />
            <MarkMenu state />
            {move || state.question.get().map(|question| view! { <Ask state question /> })}
            {overlay}
            <Show when=move || is_between_halls.get() && !table.ended().get()><Landing state /></Show>
        </div>
    }
}
