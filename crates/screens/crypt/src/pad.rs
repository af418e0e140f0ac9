//! The buttons: a D-pad for thumbs, and the actions that are not steps.

use crypt::{Action, Crypt};
use grid::Dir;
use leptos::prelude::*;
use ui::{Button, Sprite, Table};

use crate::controls::Controls;
use crate::hud::Pockets;

const ARROWS: [(Dir, &str); 4] =
    [(Dir::North, "ui.up"), (Dir::West, "ui.left"), (Dir::East, "ui.right"), (Dir::South, "ui.down")];

/// An arrow acts as it is touched, and keeps walking while it is held.
#[component]
pub fn Pad(controls: Controls) -> impl IntoView {
    let arrow = move |(dir, sprite): (Dir, &'static str)| {
        let release = move |_| {
            controls.halt();
        };
        view! {
            <button
                type="button"
                class=format!("button bare owns-touch {dir}")
                aria-label=format!("Move {dir}")
                on:pointerdown=move |event| {
                    event.prevent_default();
                    controls.hold(dir);
                }
                on:pointerup=release
                on:pointerleave=release
                on:pointercancel=release
                on:contextmenu=|event| event.prevent_default()
                // A keyboard or a screen reader clicks without a pointer.
                on:click=move |event| {
                    if event.detail() == 0 {
                        controls.step(dir);
                    }
                }
            >
                <Sprite id=sprite />
            </button>
        }
    };
    let wait = move || controls.act(Action::Wait);
    view! {
        <div class="crypt-pad">
            {ARROWS.map(arrow)}
            <Button bare=true silent=true class="wait" icon="ui.hourglass" label="Wait" on_press=wait />
        </div>
    }
}

#[component]
pub fn Actions(table: Table<Crypt>, controls: Controls, pockets: Pockets) -> impl IntoView {
    let potions = table.select(|view| view.hero.potions);
    let drink = move || controls.act(Action::Drink);
    let wait = move || controls.act(Action::Wait);
    view! {
        <div class="crypt-actions">
            <span class="crypt-potions" class:none=move || potions.get() == 0 node_ref=pockets.potions>
                <Button silent=true icon="crypt.potion" label="Drink" key="P" on_press=drink />
                <span class="crypt-count outlined">{potions}<span class="spoken">" potions"</span></span>
            </span>
            <Button silent=true class="wait" icon="ui.hourglass" label="Wait" key="Space" on_press=wait />
            <Button silent=true icon="ui.compass" label="Explore" key="E" on_press=move || controls.explore() />
        </div>
    }
}
