//! The game on its stage.

use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use temple::screen::layout::PITCH;
use temple::{Room, Temple};
use ui::{Sprite, Table};

use crate::hud::{CaptionLine, Controls, Status};
use crate::room::Pieces;
use crate::shop::Stall;
use crate::state::Stage;
use crate::{director, heartbeat, keyboard, pointer};

pub fn play(table: Table<Temple>) -> impl IntoView {
    let stage = Stage::new(table);
    let (canvas, heat) = (NodeRef::<Canvas>::new(), NodeRef::<Div>::new());
    director::direct(stage);
    heartbeat::start(stage, canvas, heat);
    keyboard::listen(stage);
    pointer::listen(stage);

    let (paused, ended) = (table.paused(), table.ended());
    let is_shop = table.select(|view| matches!(view.room, Room::Shop(_)));
    let camera = move || format!("--camera:{}", -heartbeat::camera(stage.progress.get()));
    view! {
        <div
            node_ref=stage.root
            class="temple"
            class:temple-wide=move || stage.layout.read().is_wide
            class:temple-walking=move || stage.walk.read().is_some()
            class:temple-hidden=move || paused.get() && !ended.get()
            class:temple-caught=move || table.view().caught
        >
            <div class="temple-frame" style=move || stage.layout.read().css_variables()>
                <div node_ref=stage.scene class="temple-scene owns-touch">
                    <canvas node_ref=canvas aria-hidden="true"></canvas>
                    <div class="temple-world" style=camera>
                        <For each=move || stage.stays.get() key=|stay| stay.serial let:stay>
                            <Pieces stage stay />
                        </For>
                        <Show when=move || is_shop.get()><Stall stage /></Show>
                        <Walker stage />
                    </div>
                    <div node_ref=heat class="temple-heat"></div>
                </div>
                <Status stage />
                <CaptionLine stage />
                <Controls stage />
            </div>
        </div>
    }
}

/// The sarcophagus when it is not a piece of a puzzle: between chambers, in the shop, and outside.
#[component]
fn Walker(stage: Stage) -> impl IntoView {
    let is_puzzle = stage.table.select(|view| view.chamber().is_some());
    let place = move || {
        stage.stays.track();
        let to = stage.stay().resting_place();
        let from = stage
            .walk
            .get()
            .map_or(to + f64::from(PITCH), |walk| walk.from);
        let progress = stage.progress.get();
        let waddle = (progress * std::f64::consts::PI * 7.0).sin() * 7.0;
        format!(
            "--south:{:.1};--waddle:{waddle:.1}deg",
            from + (to - from) * heartbeat::stride(progress)
        )
    };
    view! {
        <Show when=move || stage.walk.read().is_some() || !is_puzzle.get()>
            <div class="temple-walker" style=place><Sprite id="temple.sarcophagus_glad" idle=true /></div>
        </Show>
    }
}
