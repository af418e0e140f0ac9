//! The screen's parts, put together.

use crypt::Crypt;
use leptos::prelude::*;
use ui::Table;
use ui::map::{Map, MapView, Minimap};

use crate::controls::{Controls, Sheet};
use crate::hud::{Arrival, Goal, Pockets, Vitals, WardenBar, Whereabouts, is_failing};
use crate::log::{Log, LogSheet, RecentLines};
use crate::look::{Look, LookCard};
use crate::offer::Offer;
use crate::pack::{Kit, PackSheet};
use crate::pad::{Actions, Pad};
use crate::{lessons, scene, show, sounds};

#[component]
pub fn Play(table: Table<Crypt>) -> impl IntoView {
    let first = table.peek();
    let (figure, is_stage) = (table.hero_sprite("crypt.hero"), table.is_stage());
    let map = Map::new(scene::masonry(), scene::of(&first, figure));
    let (log, pockets) = (Log::new(&first, is_stage), Pockets::of(table));
    let look = Look::new(table, map);
    let controls = Controls::new(table, map, look);
    sounds::set_music(&first, is_stage);
    lessons::offer(table, &[], &first);
    table.on_events(move |events, view| {
        map.show(scene::of(view, figure));
        show::perform(map, pockets, events, view);
        sounds::set_music(view, is_stage);
        log.note(events);
        look.after_turn();
        lessons::offer(table, events, view);
    });

    let surroundings = table.select(|view| view.surroundings().join(" "));
    let is_tense = table.select(|view| !view.enemies.is_empty() || !view.marks.is_empty());
    let is_low = table.select(|view| is_failing(&view.hero));
    let label = move || format!("The map. {}", surroundings.get());
    let close = move || controls.sheet.set(None);
    view! {
        <div class="crypt" class:staged=is_stage class:failing=is_low>
            <div class="crypt-board">
                <MapView
                    map
                    label=Signal::derive(label)
                    resting=table.paused()
                    on_gesture=move |gesture| controls.gesture(gesture)
                />
                <Goal table />
                <WardenBar table />
            </div>
            <div class="crypt-hud">
                <Vitals table pockets />
                <Kit table look controls pockets />
            </div>
            <div class="crypt-chart">
                <Whereabouts table look />
                <div class="crypt-minimap"><Minimap map /></div>
            </div>
            <RecentLines log controls />
            <Arrival table />
            <LookCard look />
            <Actions table controls pockets />
            <Pad controls />
            <p class="spoken" aria-live="polite">{move || is_tense.get().then(|| surroundings.get())}</p>
        </div>
        <Offer table />
        {move || controls.sheet.get().map(|sheet| match sheet {
            Sheet::Pack => view! { <PackSheet table on_close=close /> }.into_any(),
            Sheet::Log => view! { <LogSheet log on_close=close /> }.into_any(),
        })}
    }
}
