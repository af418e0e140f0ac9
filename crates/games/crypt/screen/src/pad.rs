//! The buttons: a D-pad for thumbs, and the actions that are not steps.

use crypt::Action;
use leptos::prelude::*;
use ui::Button;
use ui::map::DPad;

use crate::input::respond;
use crate::state::{Pockets, ScreenState};

#[component]
pub fn Pad(state: ScreenState) -> impl IntoView {
    let wait = move || respond(state, |controls| controls.act(Action::Wait));
    let step = move |dir| respond(state, |controls| controls.step(dir));
    view! {
        <DPad walker=state.walker on_step=step>
            <Button bare=true silent=true icon="ui.hourglass" label="Wait" on_press=wait />
        </DPad>
    }
}

#[component]
pub fn Actions(state: ScreenState, pockets: Pockets) -> impl IntoView {
    let potions = state.table.select(|view| view.hero.potions);
    let drink = move || respond(state, |controls| controls.act(Action::Drink));
    let explore = move || respond(state, |controls| controls.explore());
    let wait = move || respond(state, |controls| controls.act(Action::Wait));
    // None is found in a stage of room fights.
    let may_drink = state.table.peek().stage.is_none() || potions.get_untracked() > 0;
    view! {
        <div class="crypt-actions">
            {may_drink.then(|| view! {
                <span class="crypt-potions" class:none=move || potions.get() == 0 node_ref=pockets.potions>
                    <Button silent=true icon="crypt.potion" label="Drink" key="P" on_press=drink />
                    <span class="crypt-count outlined">{potions}<span class="spoken">" potions"</span></span>
                </span>
            })}
            <Button silent=true class="wait" icon="ui.hourglass" label="Wait" key="Space" on_press=wait />
            <Button silent=true icon="ui.compass" label="Explore" key="E" on_press=explore />
        </div>
    }
}
