//! The game in play: the hall, with the hero, the panel and the tools around it.

use leptos::html::Div;
use leptos::prelude::*;
use sweeper::Sweeper;
use ui::{Table, dom, sprites};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::board::Board;
use crate::book::{Book, Roll};
use crate::desk::Desk;
use crate::hud::{Hud, Tools};
use crate::menu::MarkMenu;
use crate::panel::Panel;
use crate::question::Ask;
use crate::{juice, keys, lessons, tile};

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
    let desk = Desk::new(table, root, turned);

    ui::caps::bind_pad(keys::PAD_KEYS);
    ui::keys::on_press(move |press| keys::take(desk, press));
    juice::set_mood(&table.peek());
    table.on_events(move |events, view| {
        desk.menu.set(None);
        juice::play(desk, events, view);
        lessons::teach(table, events, view);
    });
    Effect::new(move || {
        size.track();
        table.paused().track();
        desk.menu.set(None);
    });
    let close_menu_from_outside = move |event: PointerEvent| {
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let inside =
            target.and_then(|target| target.closest(".sweeper-menu, .sweeper-board").ok()?);
        if inside.is_none() {
            desk.menu.set(None);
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
            <Hud desk />
            <Board desk />
            <Panel desk />
            <Roll desk />
            <Tools desk />
            <MarkMenu desk />
            {move || desk.question.get().map(|question| view! { <Ask desk question /> })}
            <Show when=move || desk.book_open.get()><Book desk /></Show>
        </div>
    }
}
