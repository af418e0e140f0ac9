//! The game in play.

use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use temple::Temple;
use temple::controls::layout::PITCH;
use ui::{Sprite, Table};

use crate::buttons::Buttons;
use crate::gates::Gates;
use crate::hud::{CaptionLine, Status};
use crate::room::Pieces;
use crate::shop::Stall;
use crate::stands::{CounterDialog, Stands};
use crate::state::ScreenState;
use crate::{feedback, frames, keyboard, pointer};

pub fn play(table: Table<Temple>) -> impl IntoView {
    let state = ScreenState::new(table);
    let (canvas, heat) = (NodeRef::<Canvas>::new(), NodeRef::<Div>::new());
    feedback::listen(state);
    frames::start(state, canvas, heat);
    keyboard::listen(state);
    pointer::listen(state);

    let (paused, ended) = (table.paused(), table.ended());
    let is_shop = table.select(|view| view.shop().is_some());
    let has_wares = table.peek().ruleset.has_gates();
    let signs = table.select(|view| Some(view.gates()?.to_vec()));
    let trade = table.select(|view| view.shop().cloned());
    ui::guard::watch(move || (trade.get(), signs.get(), state.aimed.get()));
    let camera = move || format!("--camera:{}", -frames::camera(state.progress.get()));
    view! {
        <div
            node_ref=state.root
            class="temple"
            class:temple-wide=move || state.layout.read().is_wide
            class:temple-walking=move || state.walk.read().is_some()
            class:temple-hidden=move || paused.get() && !ended.get()
            class:temple-caught=move || table.view().caught
        >
            <div class="temple-frame" style=move || state.layout.read().css_variables()>
                <div node_ref=state.scene class="temple-scene owns-touch" data-clips>
                    <canvas node_ref=canvas aria-hidden="true"></canvas>
                    <div class="temple-world" style=camera>
                        <For each=move || state.stays.get() key=|stay| stay.serial let:stay>
                            <Pieces state stay />
                        </For>
                        <Show when=move || is_shop.get() && !has_wares><Stall state /></Show>
                        <Show when=move || is_shop.get() && has_wares><Stands state /></Show>
                        {move || signs.get().map(|signs| view! { <Gates state signs /> })}
                        <Walker state />
                    </div>
                    <div node_ref=heat class="temple-heat"></div>
                </div>
                <Status state />
                <CaptionLine state />
                <Buttons state />
            </div>
            <CounterDialog state />
        </div>
    }
}

/// The sarcophagus when it is not a piece of a puzzle: between chambers, in the shop, and outside.
#[component]
fn Walker(state: ScreenState) -> impl IntoView {
    let is_puzzle = state.table.select(|view| view.chamber().is_some());
    let place = move || {
        state.stays.track();
        let to = state.stay().resting_place();
        let from = state
            .walk
            .get()
            .map_or(to + f64::from(PITCH), |walk| walk.from);
        let progress = state.progress.get();
        let waddle = (progress * std::f64::consts::PI * 7.0).sin() * 7.0;
        let aside = state.walk.get().map_or(0.0, |walk| walk.aside) * frames::swerve(progress);
        format!(
            "--south:{:.1};--aside:{aside:.1};--waddle:{waddle:.1}deg",
            from + (to - from) * frames::stride(progress)
        )
    };
    view! {
        <Show when=move || state.walk.read().is_some() || !is_puzzle.get()>
            <div class="temple-walker" style=place><Sprite id="temple.sarcophagus_glad" idle=true /></div>
        </Show>
    }
}
