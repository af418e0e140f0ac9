//! The buttons: a D-pad for thumbs, and the actions that are not steps.

use crypt::{Action, Crypt};
use leptos::prelude::*;
use ui::map::DPad;
use ui::{Button, Table};

use crate::controls::Controls;
use crate::hud::Pockets;

#[component]
pub fn Pad(controls: Controls) -> impl IntoView {
    let wait = move || controls.act(Action::Wait);
    view! {
        <DPad walker=controls.walker on_step=move |dir| controls.step(dir)>
            <Button bare=true silent=true icon="ui.hourglass" label="Wait" on_press=wait />
        </DPad>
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
